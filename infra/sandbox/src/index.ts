export { Admin, type Answer, type ApplyOptions } from './admin.ts';
export { Audit, type AuditEvent } from './audit.ts';
export { kubeconfigFor } from './kubeconfig.ts';
export { type Relay, startRelay } from './relay.ts';
export { startSandbox } from './sandbox.ts';
export type { KubeObject, Sandbox, SandboxInfo, SandboxOptions } from './types.ts';
