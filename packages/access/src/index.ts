export * from './check.ts';
export { holds, type PolicyRule } from './policy.ts';
