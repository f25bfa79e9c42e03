export { SlipwayClient, type SubmitOptions } from './client.ts';
export { criticalPath, type CriticalPath, type PathStep } from './critical-path.ts';
export { formatDuration } from './duration.ts';
export { ApiError, ConnectionError } from './errors.ts';
export type { EventOptions, StreamedEvent } from './events.ts';
export type { CallOptions, ClientOptions, Fetch, FetchResponse } from './transport.ts';
export { toWaterfall, type SpanNode, type Waterfall } from './waterfall.ts';
