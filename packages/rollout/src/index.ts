export * from './execute.ts';
export * from './ledger.ts';
export { needsWatching } from './readiness/index.ts';
export * from './rollout.ts';
export type { RolloutOptions, Timing } from './scene.ts';
