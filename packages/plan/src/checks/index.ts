export { missingKeys } from './config-keys.ts';
export { crdUpgradeRisks, usesField, type CrdUpgradeRisks } from './crd-upgrade.ts';
export { dropNulls, hasNull, schemaErrors, schemaOf } from './custom-resource.ts';
export { limitRangeViolations } from './limit-range.ts';
export { nodePortClashes } from './node-ports.ts';
export { podSecurityViolations } from './pod-security.ts';
export { quotaOverruns, type QuotaChange } from './quota.ts';
export { rollingLimits } from './rolling-limits.ts';
export { statefulSetProblem } from './stateful-set.ts';
