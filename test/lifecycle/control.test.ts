import { readSettings, startHost } from '@slipway/app';
import { kubeconfigFor, startRelay } from '@slipway/sandbox';
import { describe, expect, test } from 'vitest';
import { configMap, deployment, job } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import { Rest } from '../support/rest.ts';
import {
  after,
  annotated,
  appOf,
  claim,
  CRASH,
  expectOrder,
  expectStatus,
  HOLD,
  inventoryOf,
  letGo,
  operate,
  resultOf,
  storyOf,
  untilHeld,
} from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform();
const settings = (version) => configMap('settings', { version });
const versionOf = async (team) => (await team.get('v1', 'ConfigMap', 'settings')).data.version;
const tell = (api, { id }, verb) => api.run('POST', `/v1/deploys/${id}/${verb}`);
const park = async (team, bundle) => expectStatus(await team.deploy(bundle, { mode: 'approve' }), 'awaiting-approval');

describe.concurrent('approval', () => {
  test('holds all writes, and outlasts status churn', async () => {
    const team = await Team.create(platform);
    const web = (version) => deployment('web', { container: { args: [version] } });
    await team.install([web('1')]);
    const { result: parked, writes } = await team.audited(() => park(team, [web('2'), job('migrate')]));
    expect(writes).toEqual([]);
    await platform.kube.patch(
      'apps/v1',
      'Deployment',
      team.namespace,
      'web',
      { status: { collisionCount: 3 } },
      'status',
    );
    await platform.kube.patch('apps/v1', 'Deployment', team.namespace, 'web', {
      metadata: annotated({ note: 'seen' }),
    });
    expect(expectStatus(await tell(team.api, parked, 'approve'), 'succeeded').approvedBy).toBeDefined();
  });

  test('does not block the app, and lapses with a new delete', async () => {
    const team = await Team.create(platform);
    await team.install([settings('1')]);
    const parked = await park(team, [settings('2')]);
    await team.install([settings('1'), configMap('newcomer')]);
    const { result, writes } = await team.audited(() => tell(team.api, parked, 'approve'));
    expect([result.status, codesOf(result), writes]).toEqual(['rejected', ['plan-changed'], []]);
  });

  test('lapses when it would overwrite another value than was shown', async () => {
    const team = await Team.create(platform);
    await team.install([settings('1')]);
    const parked = await park(team, [settings('2')]);
    await platform.kube.patch('v1', 'ConfigMap', team.namespace, 'settings', { data: { version: 'hot fix' } });
    expect(codesOf(await tell(team.api, parked, 'approve'))).toEqual(['plan-changed']);
  });
});

describe.concurrent('a cancel', () => {
  const stuck = [deployment('web', { pod: HOLD }), configMap('free'), configMap('behind', {}, after('Deployment/web'))];

  test('ends a deploy that is queued, parked or applying, from another API instance', async ({
    expect,
    onTestFinished,
  }) => {
    const team = await Team.create(platform);
    const host = await startHost(readSettings({ ...platform.env, SLIPWAY_ONLY: 'api' }));
    onTestFinished(() => host.stop());
    const elsewhere = new Rest(host.url, team.api.token);
    await team.install([configMap('old')]);
    const parked = await park(team, [settings('1')]);
    const applying = await team.submit(stuck);
    const queued = await team.submit([settings('2')]);
    await untilHeld(team, 'web', expect);
    for (const deploy of [parked, queued]) expectStatus(await tell(elsewhere, deploy, 'cancel'), 'cancelled');
    const cancelled = expectStatus(await tell(elsewhere, applying, 'cancel'), 'cancelled');
    expect(resultOf(cancelled)).toEqual({ applied: ['free', 'web'], failed: [], notAttempted: ['behind', 'old'] });
    expect([codesOf(cancelled), await inventoryOf(team)]).toEqual([[], ['free', 'old', 'web']]);
  });

  test('ends a deploy that is being planned', async ({ expect, onTestFinished }) => {
    const team = await Team.create(platform);
    const { server, ca } = platform.sandbox;
    const relay = await startRelay({ target: server, delayMs: 1000 });
    onTestFinished(() => relay.close());
    const kubeconfig = kubeconfigFor({
      server: relay.url,
      ca,
      token: await platform.kube.token(team.namespace, 'deployer'),
    });
    await platform.api.send('PUT', `/v1/tenants/${team.namespace}/clusters/far`, { kubeconfig });
    const submitted = await team.submit([settings('1')], { cluster: 'far' });
    await expect.poll(async () => (await team.api.send('GET', `/v1/deploys/${submitted.id}`)).status).toBe('planning');
    const { result, writes } = await team.audited(() => tell(team.api, submitted, 'cancel'));
    expect([result.status, result.problems, writes]).toEqual(['cancelled', [], []]);
  });

  test('in the middle of many writes lists exactly those that were made, and loses none', async ({ expect }) => {
    const team = await Team.create(platform);
    const many = Array.from({ length: 150 }, (_, at) =>
      configMap(`part-${at}`, {}, at % 50 ? after(`ConfigMap/part-${at - 1}`) : {}),
    );
    const submitted = await team.submit([...many, deployment('web', { pod: HOLD })]);
    await expect.poll(() => team.get('v1', 'ConfigMap', 'part-0'), { interval: 5 }).toBeDefined();
    const { applied, notAttempted } = resultOf(await tell(team.api, submitted, 'cancel'));
    const live = (await platform.kube.list('v1', 'ConfigMap', team.namespace, 'slipway/app')).map(
      ({ metadata }) => metadata.name,
    );
    expect(applied.filter((name) => name !== 'web')).toEqual(live.sort());
    expect(applied.length + notAttempted.length).toBe(151);
    expect(await inventoryOf(team)).toEqual(expect.arrayContaining(applied));
  });

  test('between the two halves of a replacement says so', async ({ expect }) => {
    const team = await Team.create(platform);
    const bundle = [
      configMap('remade', {}, { finalizers: ['example.test/hold'], ...annotated({ 'slipway/replace': 'always' }) }),
    ];
    await team.install(bundle);
    const submitted = await team.submit(bundle);
    await expect
      .poll(async () => (await team.get('v1', 'ConfigMap', 'remade')).metadata.deletionTimestamp)
      .toBeDefined();
    expect(resultOf(await tell(team.api, submitted, 'cancel'))).toEqual({
      applied: [],
      failed: ['remade'],
      notAttempted: [],
    });
    expect(await inventoryOf(team)).toEqual(['remade']);
  });

  test('comes with a superseding deploy, which then prunes what was left', async ({ expect }) => {
    const team = await Team.create(platform);
    const earlier = [await team.submit(stuck, { rollbackOnFailure: true }), await team.submit([settings('1')])];
    await untilHeld(team, 'web', expect);
    await team.install([settings('2')], { supersede: true });
    for (const deploy of earlier) expectStatus(await team.api.settled(deploy), 'cancelled');
    expect([await inventoryOf(team), await team.get('apps/v1', 'Deployment', 'web')]).toEqual([
      ['settings'],
      undefined,
    ]);
  });
});

describe.concurrent('a rollback', () => {
  test('is a new revision, with every check', async () => {
    const team = await Team.create(platform);
    await team.install([settings('1')]);
    await team.install([settings('2'), claim('data')], { wait: false });
    expect(codesOf(await operate(team, 'rollback'))).toEqual(['delete-unconfirmed']);
    expectStatus(await operate(team, 'rollback', { confirmDelete: ['PersistentVolumeClaim/data'] }), 'succeeded');
    expect(await versionOf(team)).toBe('1');
    expect((await appOf(team)).revisions.map(({ number, operation }) => `${number} ${operation}`)).toEqual([
      '3 rollback',
      '2 deploy',
      '1 deploy',
    ]);
    expectStatus(await operate(team, 'rollback', { revision: 2, wait: false }), 'succeeded');
    expect(await versionOf(team)).toBe('2');
    expect((await team.api.request('POST', '/v1/apps/shop/rollback', { revision: 9 })).status).toBe(404);
  });

  test('follows a failure only by choice, and goes ahead of later deploys', async ({ expect }) => {
    const team = await Team.create(platform);
    await team.install([settings('1')]);
    const failing = await team.submit([settings('2'), job('migrate', { pod: { ...HOLD, ...CRASH } })], {
      rollbackOnFailure: true,
    });
    const later = await team.submit([settings('3'), job('other', { pod: CRASH })]);
    await letGo(team, 'migrate', expect);
    const { rolledBackBy } = expectStatus(await team.api.settled(failing), 'failed');
    expect(await team.api.settled({ id: rolledBackBy })).toMatchObject({
      status: 'succeeded',
      causedBy: failing.id,
      summary: { update: 1, delete: 1 },
    });
    expect(expectStatus(await team.api.settled(later), 'failed').rolledBackBy).toBeUndefined();
    expect(await versionOf(team)).toBe('3');
  });

  test('that is automatic deletes nothing that was taken over or needs confirming, and needs a good revision', async () => {
    const team = await Team.create(platform);
    const bad = [
      settings('2'),
      job('migrate', { pod: CRASH }),
      claim('data', {}, annotated({ 'kapp.k14s.io/disable-wait': '' })),
    ];
    expect(
      codesOf(await team.deploy([job('first', { pod: CRASH })], { app: 'new', rollbackOnFailure: true }), 'warning'),
    ).toEqual(['revision-missing']);
    await team.install([settings('1')]);
    await platform.kube.apply(configMap('older'), { namespace: team.namespace });
    const { rolledBackBy } = await team.deploy([...bad, configMap('older')], {
      rollbackOnFailure: true,
      takeOver: true,
    });
    expect(codesOf(expectStatus(await team.api.settled({ id: rolledBackBy }), 'succeeded'), 'warning')).toEqual([
      'prune-held',
      'prune-held',
    ]);
    expect(await inventoryOf(team)).toEqual(['data', 'older', 'settings']);
  });
});

test.concurrent('a restart rolls the workloads, and is neither drift nor undone by the next deploy', async () => {
  const team = await Team.create(platform);
  const bundle = [deployment('web'), job('migrate'), settings('1')];
  await team.install(bundle);
  const { result, writes } = await team.audited(() => operate(team, 'restart'));
  expect([result.status, result.revision, writes]).toEqual(['succeeded', 1, ['patch deployments/web']]);
  expect((await team.get('apps/v1', 'Deployment', 'web')).status).toMatchObject({
    observedGeneration: 2,
    replicas: 1,
    availableReplicas: 1,
  });
  expect((await operate(team, 'drift')).drift).toEqual({ changed: [], missing: [], added: [] });
  expect((await team.audited(() => team.install(bundle))).writes).toEqual([]);
});

test.concurrent('a restart follows depends-on, also through other objects, and waves', async () => {
  const team = await Team.create(platform);
  await team.install([
    deployment('late', { metadata: annotated({ 'argocd.argoproj.io/sync-wave': '1' }) }),
    deployment('web', { metadata: after('ConfigMap/link') }),
    configMap('link', {}, after('Deployment/db')),
    deployment('db'),
  ]);
  const story = await storyOf(team, expectStatus(await operate(team, 'restart'), 'succeeded'));
  expectOrder(story, 'ready db', 'applied web', 'ready web', 'applied late');
});

describe.concurrent('a drift check', () => {
  const tamper = (team) =>
    platform.kube.patch('v1', 'ConfigMap', team.namespace, 'settings', {
      data: { version: 'edited', extra: 'by hand' },
    });

  test('reports changed, missing and added, and repairs only when asked', async () => {
    const team = await Team.create(platform);
    await team.install([settings('1'), configMap('lost'), deployment('web')]);
    await tamper(team);
    await platform.kube.delete('v1', 'ConfigMap', team.namespace, 'lost');
    const drift = {
      changed: [{ object: { name: 'settings' }, fields: ['data.version'] }],
      missing: [{ name: 'lost' }],
      added: [{ object: { name: 'settings' }, fields: ['data.extra'] }],
    };
    expect(await team.audited(() => operate(team, 'drift'))).toMatchObject({
      result: { status: 'planned', drift },
      writes: [],
    });
    expect((await appOf(team)).lastDriftCheck).toMatchObject(drift);
    expect(await operate(team, 'drift', { repair: true })).toMatchObject({ status: 'succeeded', revision: 1 });
    expect((await operate(team, 'drift')).drift).toMatchObject({ ...drift, changed: [], missing: [] });
  });

  test('runs on a schedule', async ({ expect }) => {
    const team = await Team.create(platform);
    await team.install([settings('1')]);
    await tamper(team);
    await team.api.send('PUT', '/v1/apps/shop/drift-schedule', { everySeconds: 1 });
    await expect.poll(async () => (await appOf(team)).lastDriftCheck?.changed).toHaveLength(1);
    expect(await versionOf(team)).toBe('edited');
    await team.api.send('PUT', '/v1/apps/shop/drift-schedule', { everySeconds: 1, repair: true });
    await expect.poll(() => versionOf(team)).toBe('1');
    await team.api.send('DELETE', '/v1/apps/shop/drift-schedule');
    expect((await appOf(team)).driftSchedule).toBeUndefined();
  });

  test('with nothing to repair does not wait for an unhealthy app', async () => {
    const team = await Team.create(platform);
    await team.install([deployment('web', { pod: HOLD })], { wait: false });
    expectStatus(await operate(team, 'drift', { repair: true, timeoutSeconds: 5 }), 'succeeded');
  });

  test('does not undo part of a deploy that failed', async () => {
    const team = await Team.create(platform);
    await team.install([settings('1')]);
    await team.deploy([settings('2'), job('migrate', { pod: CRASH })]);
    expect((await team.audited(() => operate(team, 'drift', { repair: true }))).writes).toEqual([]);
  });
});

test.concurrent('a forgotten inventory is recovered from the marks, but not from a copy of them', async () => {
  const team = await Team.create(platform);
  await team.install([settings('1'), configMap('old')]);
  const { labels, annotations } = (await team.get('v1', 'ConfigMap', 'old')).metadata;
  await platform.kube.apply(configMap('copy', {}, { labels, annotations }), { namespace: team.namespace });
  await team.api.run('DELETE', '/v1/apps/shop?orphan=true');
  expectStatus(
    await operate(team, 'recover', { namespace: team.namespace, serviceAccountName: 'deployer' }),
    'succeeded',
  );
  expect((await team.audited(() => team.install([settings('1')]))).writes).toEqual(['delete configmaps/old']);
});
