import type { Deploy } from '@slipway/contract';
import { expect, vi } from 'vitest';
import { widget, type widgetCrd } from './objects.ts';
import type { Manifests, Team } from './team.ts';

type Options = Parameters<Team['deploy']>[1];

export const annotated = (annotations: Record<string, string>) => ({ annotations });
export const base64 = (text: string) => Buffer.from(text).toString('base64');

export const rbac = (kind: string, name: string, fields: object) => ({
  apiVersion: 'rbac.authorization.k8s.io/v1',
  kind,
  metadata: { name },
  ...fields,
});

export const claim = (name: string, spec = {}, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name, ...metadata },
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } }, ...spec },
});

/** Each problem of one severity as `code name,name`, sorted. */
export function findings({ problems }: Deploy, severity = 'error') {
  return problems
    .filter((problem) => problem.severity === severity)
    .map(({ code, objects }) => `${code} ${objects.map(({ name }) => name).join(',')}`.trim())
    .sort();
}

export function messageOf({ problems }: Deploy, code: string) {
  return problems
    .filter((problem) => problem.code === code)
    .map(({ message }) => message)
    .join('\n');
}

export async function changeOf(team: Team, deploy: Deploy, kind: string, name?: string) {
  const { changes } = await team.planOf(deploy);
  return changes.find(({ object }) => object.kind === kind && object.name === (name ?? object.name));
}

/** Neither a deploy nor a drift check, which dry-runs every object, finds anything to do. */
export async function expectSettled(team: Team, manifests: Manifests, options?: Options) {
  const { result, writes } = await team.audited(() => team.install(manifests, options));
  expect(writes, JSON.stringify((await team.planOf(result)).changes, null, 1)).toEqual([]);
  const { drift } = await team.api.run('POST', '/v1/apps/shop/drift', {});
  expect(drift).toMatchObject({ changed: [], missing: [] });
}

/** All that a caller can read about a deploy. */
export async function everythingAbout(team: Team, { id }: Deploy) {
  const answers = ['', '/plan', '/events', '/trace'].map((part) => team.api.request('GET', `/v1/deploys/${id}${part}`));
  return (await Promise.all(answers)).map(({ text }) => text).join('\n');
}

export const until = (holds: () => Promise<unknown>) => vi.waitUntil(holds, { timeout: 45_000, interval: 50 });

/** Installs a definition as the admin, and waits until it has reached the discovery that Slipway reads. */
export async function installCrd(team: Team, crd: ReturnType<typeof widgetCrd>) {
  await team.platform.kube.apply(crd);
  const probe = () => team.deploy([widget(crd.spec.group, 'probe')], { app: 'probe', mode: 'plan' });
  await until(async () => !messageOf(await probe(), 'unknown-kind'));
}

/** By its URL, since discovery may lag behind a new definition. */
export function widgetOf({ platform, namespace }: Team, group: string, name: string) {
  return platform.kube.send('GET', `/apis/${group}/v1/namespaces/${namespace}/widgets/${name}`);
}
