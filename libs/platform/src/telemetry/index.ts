export * from './meter';
export * from './requests';
export * from './tracer';
