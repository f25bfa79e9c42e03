import type { Deploy, ObjectRef } from '@slipway/contract';
import { expect } from 'vitest';
import type { Team } from './team.ts';

export const SHORT_GRACE = { SLIPWAY_FAULT_GRACE_SECONDS: '1', SLIPWAY_WEBHOOK_GRACE_SECONDS: '1' };
export const HOLD = { 'sandbox.slipway/hold': 'true' };
export const CRASH = { 'sandbox.slipway/fail': 'crash' };
export const SLOW = { 'sandbox.slipway/delay-ms': '300' };

export const annotated = (annotations: Record<string, string>) => ({ annotations });
export const after = (...targets: string[]) => annotated({ 'slipway/depends-on': targets.join(',') });
export const KEEP = annotated({ 'slipway/keep': 'true' });

export const claim = (name: string, spec = {}, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name, ...metadata },
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } }, ...spec },
});

const names = (refs: ObjectRef[] = []) => refs.map(({ name }) => name).sort();

/** The names in each of a deploy's three lists. */
export const resultOf = ({ result }: Deploy) => ({
  applied: names(result?.applied),
  failed: names(result?.failed),
  notAttempted: names(result?.notAttempted),
});

export const appOf = (team: Team, app = 'shop') => team.api.send('GET', `/v1/apps/${app}`);
export const inventoryOf = async (team: Team, app?: string) => names((await appOf(team, app)).inventory);
export const deleteApp = (team: Team, query = '', app = 'shop') => team.api.run('DELETE', `/v1/apps/${app}?${query}`);
export const operate = (team: Team, operation: string, body = {}) =>
  team.api.run('POST', `/v1/apps/shop/${operation}`, body);

export function expectStatus(deploy: Deploy, status: Deploy['status']) {
  expect(deploy.status, JSON.stringify([deploy.problems, deploy.missingPermissions], null, 1)).toBe(status);
  return deploy;
}

/** What happened to a finished deploy's objects, in order, such as `ready web`. */
export async function storyOf(team: Team, deploy: Deploy): Promise<string[]> {
  const events = await team.api.events(deploy);
  return events.filter(({ type }) => type === 'object').map(({ state, object }) => `${state} ${object.name}`);
}

/** Each of `expected` is in `actual`, and first stands there in this order. */
export function expectOrder(actual: string[], ...expected: string[]) {
  expect([...new Set(actual.filter((each) => expected.includes(each)))]).toEqual(expected);
}

const podsOf = (team: Team, app: string) => team.platform.kube.list('v1', 'Pod', team.namespace, `app=${app}`);
const isHeld = ({ metadata }) => metadata.annotations?.['sandbox.slipway/hold'];

export async function untilHeld(team: Team, app: string, poller = expect) {
  await poller.poll(async () => (await podsOf(team, app)).some(isHeld)).toBe(true);
}

/** Lets the pods that have `HOLD` go on, once they exist. */
export async function letGo(team: Team, app: string, poller = expect) {
  await untilHeld(team, app, poller);
  for (const { metadata } of await podsOf(team, app)) {
    const patch = { metadata: { annotations: { 'sandbox.slipway/hold': null } } };
    await team.platform.kube.patch('v1', 'Pod', team.namespace, metadata.name, patch);
  }
}
