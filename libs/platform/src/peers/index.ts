export type { PortShape } from './port-shape';
export * from './remote-port';
export * from './serve-port';
