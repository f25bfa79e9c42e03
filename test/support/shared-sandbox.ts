import { startSandbox, type SandboxInfo } from '@slipway/sandbox';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    sandbox: SandboxInfo;
  }
}

/** One control plane for all tests that can keep to namespaces of their own. */
export default async function setup(project: TestProject) {
  const sandbox = await startSandbox();
  project.provide('sandbox', sandbox.info);
  return () => sandbox.stop();
}
