export { describeConditions } from './conditions.ts';
export { currentPods, describeContainers, lastingFault, troubledContainers } from './pods.ts';
export { needsWatching, readinessOf } from './readiness.ts';
export type { Readiness } from './verdict.ts';
