import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { nodeFetch } from '@slipway/cli';
import { SlipwayClient } from '@slipway/client';
import type { Permission } from '@slipway/contract';
import { Admin, Audit, startSandbox } from '@slipway/sandbox';
import { startHost } from '../host.ts';
import { readSettings } from '../settings.ts';
import { examplePath } from '../shipped.ts';

export const NAMESPACE = 'demo';
export const DEPLOYER = 'deployer';
export const DEPLOYER_USER = `system:serviceaccount:${NAMESPACE}:${DEPLOYER}`;

/** As on most clusters, a claim that names no class gets a volume. */
const STORAGE_CLASS = {
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: { name: 'standard', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
  provisioner: 'sandbox.slipway/local',
};

/** All that the demo runs on. */
export interface Stage {
  url: string;
  token: string;
  kubeconfig: string;
  client: SlipwayClient;
  audit: Audit;
  /** Applies RBAC as the cluster's admin, and waits until the deployer holds `expected`. */
  grant(manifests: string, expected: Permission[]): Promise<void>;
}

export const readExample = (name: string): Promise<string> => readFile(examplePath(name), 'utf8');

/** Everything that it starts or writes goes on `stack`. */
export async function startStage(stack: AsyncDisposableStack, signal: AbortSignal): Promise<Stage> {
  const { info } = stack.adopt(await startSandbox(), (sandbox) => sandbox.stop());
  signal.throwIfAborted();
  const directory = await mkdtemp(join(tmpdir(), 'slipway-demo-'));
  stack.defer(() => rm(directory, { recursive: true, force: true }));
  const settings = readSettings({
    SLIPWAY_DATA_DIR: directory,
    SLIPWAY_KUBECONFIG: info.slipwayKubeconfig,
    SLIPWAY_PORT: '0',
    SLIPWAY_LOG_LEVEL: 'error',
  });
  const { url, adminToken } = stack.adopt(await startHost(settings), (host) => host.stop());
  const admin = new SlipwayClient({ url, token: adminToken?.value, fetch: nodeFetch });
  await admin.putTenant('demo', { namespaces: [NAMESPACE], serviceAccounts: [DEPLOYER] });
  const { token } = await admin.createToken('demo');
  const kube = stack.adopt(new Admin(info), (each) => each.close());
  await kube.apply(STORAGE_CLASS);
  return {
    url,
    token,
    kubeconfig: info.kubeconfig,
    client: new SlipwayClient({ url, token, fetch: nodeFetch }),
    audit: new Audit(info),
    async grant(manifests, expected) {
      await kube.apply(manifests);
      for (const permission of expected)
        while (!(await holds(kube, permission))) await sleep(20, undefined, { signal });
    },
  };
}

async function holds(kube: Admin, { verb, group, resource, name }: Permission): Promise<boolean> {
  const spec = { user: DEPLOYER_USER, resourceAttributes: { namespace: NAMESPACE, verb, group, resource, name } };
  const path = '/apis/authorization.k8s.io/v1/subjectaccessreviews';
  return (await kube.send<{ status: { allowed: boolean } }>('POST', path, { spec })).status.allowed;
}
