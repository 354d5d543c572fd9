export * from './print-report';
export * from './report';
export * from './report-reader';
export * from './report-response';
export * from './report-sender';
