import { describe, expect, test } from 'vitest';
import { configMap, deployment, namespace, widget, widgetCrd } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import {
  annotated,
  claim,
  deleteApp,
  expectStatus,
  HOLD,
  inventoryOf,
  KEEP,
  letGo,
  resultOf,
  untilHeld,
} from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform();
const anchor = configMap('anchor');
const mapOf = (team, name) => team.get('v1', 'ConfigMap', name);
const byHand = (team, ...objects) => platform.kube.apply(objects, { namespace: team.namespace });
const edit = (team, name, metadata) => platform.kube.patch('v1', 'ConfigMap', team.namespace, name, { metadata });
const FINALIZED = { finalizers: ['example.test/hold'] };

async function clusterTeam() {
  const team = await Team.create(platform, { clusterRules: true });
  const [own, group] = [`${team.namespace}-own`, `${team.namespace}.test`];
  const confirmDelete = [`Namespace/${own}`, `CustomResourceDefinition/widgets.${group}`];
  const containers = [namespace(own), widgetCrd(group)];
  const standing = async () =>
    (
      await Promise.all(
        containers.map(({ apiVersion, kind, metadata }) =>
          platform.kube.get(apiVersion, kind, undefined, metadata.name),
        ),
      )
    )
      .filter((object) => object && !object.metadata.deletionTimestamp)
      .map(({ kind }) => kind);
  return { team, own, group, containers, standing, options: { scope: 'cluster', confirmDelete } };
}
const BOTH = ['Namespace', 'CustomResourceDefinition'];

describe.concurrent('pruning', () => {
  test('waits until the rest is ready, and then rechecks each object', async ({ expect }) => {
    const team = await Team.create(platform);
    await team.install(['old', 'taken', 'kept', 'remade', 'touched'].map((name) => configMap(name)));
    const submitted = await team.submit([deployment('web', { pod: HOLD })]);
    await untilHeld(team, 'web', expect);
    expect(await mapOf(team, 'old')).toBeDefined();
    await team.install([configMap('taken')], { app: 'other', takeOver: true });
    await edit(team, 'kept', KEEP);
    await edit(team, 'touched', { labels: { seen: 'yes' } });
    await platform.kube.delete('v1', 'ConfigMap', team.namespace, 'remade');
    await byHand(team, configMap('remade'));
    await letGo(team, 'web', expect);
    const deploy = expectStatus(await team.api.settled(submitted), 'succeeded');
    expect(codesOf(deploy, 'warning')).toEqual(Array(3).fill('prune-held'));
    const left = await platform.kube.list('v1', 'ConfigMap', team.namespace);
    expect(
      left
        .map(({ metadata }) => [metadata.name, metadata.labels?.['slipway/app']])
        .filter(([name]) => !name.startsWith('kube-')),
    ).toEqual([
      ['kept', undefined],
      ['remade', undefined],
      ['taken', 'other'],
    ]);
    expect(await inventoryOf(team)).toEqual(['web']);
  });

  test('leaves alone a copy of its marks, and with prune off, everything', async () => {
    const team = await Team.create(platform);
    await team.install([anchor, configMap('old')]);
    const { labels, annotations } = (await mapOf(team, 'old')).metadata;
    await byHand(team, configMap('copy', {}, { labels, annotations }));
    expect((await team.audited(() => team.install([anchor], { prune: false }))).writes).toEqual([]);
    expect((await team.audited(() => team.install([anchor]))).writes).toEqual(['delete configmaps/old']);
  });

  test.for(['prune', 'delete'])('releases what is kept, in any spelling, or only adopted, in a %s', async (how) => {
    const team = await Team.create(platform);
    const kept = Object.entries({
      'slipway/keep': 'true',
      'helm.sh/resource-policy': 'Keep',
      'kapp.k14s.io/delete-strategy': 'orphan',
      'cli-utils.sigs.k8s.io/on-remove': 'keep',
      'client.lifecycle.config.k8s.io/deletion': 'detach',
      'argocd.argoproj.io/sync-options': 'Prune=false',
      'kustomize.toolkit.fluxcd.io/prune': 'disabled',
    }).map(([key, value], at) => configMap(`kept-${at}`, {}, annotated({ [key]: value })));
    await byHand(team, configMap('adopted'));
    const bundle = [...kept, configMap('adopted'), configMap('marked-live')];
    await team.install([anchor, ...bundle]);
    await edit(team, 'marked-live', KEEP);
    const deploy = how === 'prune' ? await team.deploy([anchor]) : await deleteApp(team);
    expect(expectStatus(deploy, 'succeeded').summary.release).toBe(bundle.length);
    for (const { metadata } of bundle) expect((await mapOf(team, metadata.name)).metadata.labels).toBeUndefined();
  });

  test('refuses empty input, and most of an app without allowMassPrune', async () => {
    const team = await Team.create(platform);
    await team.install([anchor, ...Array.from({ length: 11 }, (_, at) => configMap(`part-${at}`))]);
    expect(codesOf(await team.reject('# nothing\n'))).toEqual(['empty-input']);
    expect(codesOf(await team.reject([anchor]))).toEqual(['mass-prune']);
    expect((await team.install([anchor], { allowMassPrune: true })).summary.delete).toBe(11);
  });

  test("refuses another app's object, which its old app does not delete once it is taken", async () => {
    const team = await Team.create(platform);
    await team.install([anchor, configMap('shared')]);
    expect(codesOf(await team.reject([configMap('shared')], { app: 'other' }))).toEqual(['owned-elsewhere']);
    await team.install([configMap('shared')], { app: 'other', takeOver: true });
    expect((await team.audited(() => team.install([anchor]))).writes).toEqual([]);
    expect(await inventoryOf(team)).toEqual(['anchor']);
  });

  test('keeps an object in the inventory until it is gone, also without a wait', async () => {
    const team = await Team.create(platform);
    await team.install([anchor, claim('data', {}, FINALIZED)], { wait: false });
    expect(codesOf(await team.reject([anchor]))).toEqual(['delete-unconfirmed']);
    await team.install([anchor], { wait: false, confirmDelete: ['PersistentVolumeClaim/data'] });
    await team.install([anchor], { wait: false });
    expect(await inventoryOf(team)).toEqual(['anchor', 'data']);
    await platform.kube.patch('v1', 'PersistentVolumeClaim', team.namespace, 'data', {
      metadata: { finalizers: null },
    });
    await team.install([anchor]);
    expect(await inventoryOf(team)).toEqual(['anchor']);
  });
});

describe.concurrent('a Namespace or CRD', () => {
  test('needs confirming by name, and the plan counts what it would take', async () => {
    const { team, own, group, containers, standing, options } = await clusterTeam();
    await team.install([anchor, ...containers], options);
    await platform.kube.apply([widget(group, 'a'), widget(group, 'b')], { namespace: own });
    const rejected = await team.reject([anchor], { scope: 'cluster' });
    expect(codesOf(rejected)).toEqual(['delete-unconfirmed', 'delete-unconfirmed']);
    const notes = (await team.planOf(rejected)).changes.flatMap((change) => change.notes ?? []);
    expect(notes).toEqual([expect.stringContaining('2 widgets'), expect.stringContaining('2 widgets')]);
    await team.install([anchor], { ...options, wait: false });
    expect(await standing()).toEqual([]);
  });

  test('holds an unknown number of what the identity may not list', async () => {
    const team = await Team.create(platform, {
      clusterRules: [{ apiGroups: [''], resources: ['namespaces'], verbs: ['*'] }],
    });
    await team.install([anchor, namespace(`${team.namespace}-own`)], { scope: 'cluster' });
    const { changes } = await team.planOf(await team.reject([anchor], { scope: 'cluster' }));
    expect(changes[1].notes).toEqual([expect.stringContaining('an unknown number')]);
  });

  test('stays while the app uses it', async () => {
    const { team, own, group, containers, standing, options } = await clusterTeam();
    const gear = widget(group, 'gear', {}, { namespace: own });
    await team.install([gear, ...containers], options);
    expect(codesOf(await team.install([gear], options), 'warning')).toEqual(['prune-held', 'prune-held']);
    expect(await standing()).toEqual(BOTH);
  });

  test('is not replaced while the app uses it', async () => {
    const { team, own, options } = await clusterTeam();
    const bundle = [
      namespace(own, annotated({ 'slipway/replace': 'always' })),
      configMap('inside', {}, { namespace: own }),
    ];
    await team.install(bundle, options);
    expect(codesOf(await team.reject(bundle, options))).toEqual(['prune-held']);
  });

  test("is held while another app's object is in it, even when confirmed", async () => {
    const { team, own, group, containers, standing, options } = await clusterTeam();
    await team.install([anchor, ...containers], options);
    await team.install([widget(group, 'gear', {}, { namespace: own })], { app: 'other', scope: 'cluster' });
    expect(codesOf(await team.install([anchor], options), 'warning')).toEqual(['prune-held', 'prune-held']);
    const deletion = await deleteApp(team, options.confirmDelete.map((name) => `confirmDelete=${name}`).join('&'));
    expect(codesOf(expectStatus(deletion, 'rejected'))).toEqual(['prune-held', 'prune-held']);
    const replacing = namespace(own, annotated({ 'slipway/replace': 'always' }));
    expect(codesOf(await team.reject([anchor, replacing, containers[1]], options))).toEqual(['prune-held']);
    expect(await standing()).toEqual(BOTH);
    expectStatus(await deleteApp(team, '', 'other'), 'succeeded');
    await team.install([anchor], { ...options, wait: false });
    expect(await standing()).toEqual([]);
  });

  test.for(['kept', 'kept and released earlier', 'adopted'])('never takes along an object that is %s', async (how) => {
    const { team, own, group, containers, standing, options } = await clusterTeam();
    const gear = widget(group, 'gear', {}, { namespace: own, ...(how !== 'adopted' && KEEP) });
    await team.install(containers, options);
    if (how === 'adopted') await platform.kube.apply(gear);
    await team.install([gear, ...containers], options);
    if (how.endsWith('earlier')) await team.install(containers, options);
    expectStatus(
      await deleteApp(team, options.confirmDelete.map((name) => `confirmDelete=${name}`).join('&')),
      'succeeded',
    );
    expect(await standing()).toEqual(BOTH);
  });

  test('never takes along an object that was marked to be kept after the plan', async ({ expect }) => {
    const { team, own, group, containers, standing, options } = await clusterTeam();
    await team.install([widget(group, 'gear', {}, { namespace: own }), ...containers], options);
    const submitted = await team.submit([deployment('web', { pod: HOLD })], options);
    await untilHeld(team, 'web', expect);
    await platform.kube.patch(`${group}/v1`, 'Widget', own, 'gear', { metadata: KEEP });
    await letGo(team, 'web', expect);
    expectStatus(await team.api.settled(submitted), 'succeeded');
    expect(await standing()).toEqual(BOTH);
  });
});

describe.concurrent('deleting an app', () => {
  test('names a blocking finalizer, never strips it, and goes on once it is gone', async () => {
    const team = await Team.create(platform);
    await team.install([
      configMap('stuck', {}, { ...FINALIZED, ...annotated({ 'slipway/depends-on': 'ConfigMap/anchor' }) }),
      anchor,
    ]);
    const blocked = await deleteApp(team, 'timeoutSeconds=1');
    expect(blocked.problems).toMatchObject([
      { code: 'timeout', message: expect.stringContaining('finalizer example.test/hold') },
    ]);
    expect(resultOf(blocked)).toMatchObject({ failed: ['stuck'], notAttempted: ['anchor'] });
    expect([await inventoryOf(team), (await mapOf(team, 'stuck')).metadata.finalizers]).toEqual([
      ['anchor', 'stuck'],
      FINALIZED.finalizers,
    ]);
    await edit(team, 'stuck', { finalizers: null });
    expectStatus(await deleteApp(team), 'succeeded');
    expect((await team.api.request('GET', '/v1/apps/shop')).status).toBe(404);
  });

  test('that never wrote anything needs no cluster', async () => {
    const team = await Team.create(platform);
    await platform.kube.delete('v1', 'ServiceAccount', team.namespace, 'deployer');
    expectStatus(await team.deploy([anchor]), 'rejected');
    expectStatus(await deleteApp(team), 'succeeded');
    expect((await team.api.send('GET', '/v1/apps')).items).toEqual([]);
  });

  test('with orphan works when the identity may no longer be used', async () => {
    const team = await Team.create(platform);
    await team.install([anchor]);
    await Team.register(platform, team.namespace, { serviceAccounts: ['another'] });
    expectStatus(await deleteApp(team), 'rejected');
    expectStatus(await deleteApp(team, 'orphan=true'), 'succeeded');
    expect((await team.api.send('GET', '/v1/apps')).items).toEqual([]);
    expect(await mapOf(team, 'anchor')).toBeDefined();
  });
});
