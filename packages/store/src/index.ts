export type { AppRecord, AppState, StoredRevision } from './apps.ts';
export { isRedisOutage, RedisUnusable } from './connection.ts';
export type { Refusal, Submission } from './deploys.ts';
export { InvalidKey, Keyring } from './keyring.ts';
export type { Consumer } from './queues.ts';
export type { Retention } from './sweeper.ts';
export * from './store.ts';
export type { Turn } from './turn.ts';
