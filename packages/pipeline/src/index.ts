export * from './identity.ts';
export * from './runtime.ts';
export * from './stage.ts';
export * from './submit.ts';
export * from './pacing.ts';
