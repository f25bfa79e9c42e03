import { describe, expect, test } from 'vitest';
import { configMap, deployment, job } from '../support/objects.ts';
import { annotated, changeOf, everythingAbout, expectSettled, findings, messageOf } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();

const kapp = (values: Record<string, string>) =>
  annotated(Object.fromEntries(Object.entries(values).map(([key, value]) => [`kapp.k14s.io/${key}`, value])));
const kappConfig = (rules: object) => ({ apiVersion: 'kapp.k14s.io/v1alpha1', kind: 'Config', ...rules });
const resourceMatchers = [{ apiVersionKindMatcher: { apiVersion: 'v1', kind: 'ConfigMap' } }];
const writesOf = async (team: Team, objects: object[]) => (await team.audited(() => team.install(objects))).writes;
const REPLACED = ['delete configmaps/a', 'patch configmaps/a'];

describe.concurrent('updates', () => {
  test.for([
    ["kapp's fallback-on-replace", kapp({ 'update-strategy': 'fallback-on-replace' })],
    ["Flux's force", annotated({ 'kustomize.toolkit.fluxcd.io/force': 'enabled' })],
  ] as const)('%s replaces for an immutable field, and for nothing else', async ([, metadata]) => {
    const team = await Team.create(platform);
    const frozen = (data: object, labels = {}) => [
      { ...configMap('a', data, { ...metadata, labels }), immutable: true },
    ];
    await team.install(frozen({ v: '1' }));
    expect(await writesOf(team, frozen({ v: '1' }, { new: 'label' }))).toEqual(['patch configmaps/a']);
    expect(findings(await team.reject(frozen({ 'not a key': '2' })))).toEqual(['invalid-object a']);
    expect(await writesOf(team, frozen({ v: '2' }))).toEqual(REPLACED);
  });

  test("Flux's force also counts on the live object", async () => {
    const team = await Team.create(platform);
    const frozen = (v: string) => [{ ...configMap('a', { v }), immutable: true }];
    await team.install(frozen('1'));
    await platform.kube.patch('v1', 'ConfigMap', team.namespace, 'a', {
      metadata: { labels: { 'kustomize.toolkit.fluxcd.io/force': 'Enabled' } },
    });
    expect(await writesOf(team, frozen('2'))).toEqual(REPLACED);
  });

  test("kapp's always-replace replaces on a change, and only then", async () => {
    const team = await Team.create(platform);
    const app = (v: string) => [configMap('a', { v }, kapp({ 'update-strategy': 'always-replace' }))];
    await team.install(app('1'));
    await expectSettled(team, app('1'));
    expect(await writesOf(team, app('2'))).toEqual(REPLACED);
  });

  test.for([
    ['Force=true,Replace=true', REPLACED],
    ['Replace=true', []],
  ] as const)("Argo CD's %s writes %j on a redeploy", async ([options, writes]) => {
    const team = await Team.create(platform);
    const app = [configMap('a', {}, annotated({ 'argocd.argoproj.io/sync-options': options }))];
    await team.install(app);
    expect(await writesOf(team, app)).toEqual(writes);
  });

  test.for([
    ['kapp.k14s.io/update-strategy', 'skip'],
    ['client.lifecycle.config.k8s.io/mutation', 'ignore'],
    ['kustomize.toolkit.fluxcd.io/ssa', 'IfNotPresent'],
    ['krane.shopify.io/deploy-method-override', 'create'],
  ])('%s: %s creates but never updates', async ([key, value]) => {
    const team = await Team.create(platform);
    const app = (v: string) => [configMap('a', { v }, annotated({ [key]: value }))];
    await team.install(app('1'));
    await expectSettled(team, app('2'));
    await platform.kube.delete('v1', 'ConfigMap', team.namespace, 'a');
    expect(await writesOf(team, app('2'))).toEqual(['patch configmaps/a']);
  });
});

describe.concurrent('kapp', () => {
  test('a nonce reruns a Job on each deploy, and is no drift', async () => {
    const team = await Team.create(platform);
    const app = [
      job('a', { metadata: kapp({ nonce: '', 'update-strategy': 'always-replace' }) }),
      configMap('b', {}, kapp({ nonce: '' })),
    ];
    await team.install(app);
    expect((await writesOf(team, app)).sort()).toEqual(['delete jobs/a', 'patch configmaps/b', 'patch jobs/a']);
    expect((await team.api.run('POST', '/v1/apps/shop/drift', {})).drift).toMatchObject({ changed: [], missing: [] });
  });

  test('renew-duration writes again once it has passed', async ({ expect: own }) => {
    const team = await Team.create(platform);
    const app = [
      configMap('soon', {}, kapp({ 'renew-duration': '1s' })),
      configMap('later', {}, kapp({ 'renew-duration': '24h' })),
    ];
    await team.install(app);
    await own.poll(() => writesOf(team, app), { interval: 500 }).toEqual(['patch configmaps/soon']);
  });

  test('exists waits for somebody else to create the object, and neither it nor noop is written or pruned', async () => {
    const team = await Team.create(platform);
    const after = configMap('after', {}, annotated({ 'slipway/depends-on': 'ConfigMap/theirs' }));
    const app = [configMap('theirs', {}, kapp({ exists: '' })), configMap('idle', {}, kapp({ noop: '' })), after];
    const early = await team.audited(() => team.deploy(app, { timeoutSeconds: 2 }));
    expect([findings(early.result), early.writes]).toEqual([['timeout theirs'], []]);
    const waiting = await team.submit(app);
    await platform.kube.apply(configMap('theirs'), { namespace: team.namespace });
    expect((await team.api.settled(waiting)).status).toBe('succeeded');
    expect(await writesOf(team, [configMap('after', { v: '2' }, kapp({ noop: '' }))])).toEqual([]);
  });

  test('rebase rules leave fields to the cluster, and mask rules hide values', async () => {
    const team = await Team.create(platform);
    const config = kappConfig({
      rebaseRules: [
        { path: ['data', 'live'], type: 'copy', sources: ['existing', 'new'], resourceMatchers },
        { path: ['metadata', 'labels', 'fallback'], type: 'copy', sources: ['new', 'existing'], resourceMatchers },
        { path: ['data', 'removed'], type: 'remove', resourceMatchers },
      ],
      diffMaskRules: [{ path: ['data'], resourceMatchers }],
    });
    const app = (v: string, metadata = {}) => [
      config,
      configMap('a', { live: v, removed: v, token: `private-${v}` }, metadata),
    ];
    await team.install(app('1', { labels: { fallback: 'first' } }));
    const deploy = await team.install(app('2'));
    const { data, metadata } = await team.get('v1', 'ConfigMap', 'a');
    expect([data, metadata.labels.fallback]).toEqual([{ live: '1', token: 'private-2' }, 'first']);
    expect((await changeOf(team, deploy, 'ConfigMap')).fields.map(({ path }) => path)).toEqual(['data.token']);
    expect(await everythingAbout(team, deploy)).not.toContain('private-');
    await expectSettled(team, app('2'));
  });

  test('a new version reaches template rules, explicit references and other versioned kinds', async () => {
    const team = await Team.create(platform);
    const deployments = [{ apiVersionKindMatcher: { apiVersion: 'apps/v1', kind: 'Deployment' } }];
    const objectReferences = [{ path: ['metadata', 'annotations'], nameKey: 'config', resourceMatchers: deployments }];
    const explicit = { 'versioned-explicit-ref': 'apiVersion: v1\nkind: ConfigMap\nname: settings' };
    const app = (v: string) => [
      kappConfig({ templateRules: [{ resourceMatchers, affectedResources: { objectReferences } }] }),
      configMap('chained', {}, kapp({ versioned: '', ...explicit })),
      job('migrate', {
        metadata: kapp({ versioned: '' }),
        container: { envFrom: [{ configMapRef: { name: 'settings' } }] },
      }),
      deployment('web', { metadata: annotated({ config: 'settings' }) }),
      configMap('settings', { v }, kapp({ versioned: '', 'versioned-keep-original': '', 'num-versions': '1' })),
    ];
    await team.install(app('1'));
    expect((await writesOf(team, app('2'))).sort()).toEqual([
      'delete configmaps/settings-ver-1',
      ...['chained-ver-2', 'settings', 'settings-ver-2'].map((name) => `patch configmaps/${name}`),
      'patch deployments/web',
      'patch jobs/migrate-ver-2',
    ]);
    await expectSettled(team, app('2'));
  });

  test('a rule in ytt is refused by name', async () => {
    const team = await Team.create(platform);
    const config = kappConfig({ rebaseRules: [{ ytt: { overlayContractV1: {} }, resourceMatchers }] });
    for (const validationPolicy of ['ExitEarly', 'SkipInvalid'] as const)
      expect(
        messageOf(await team.reject([config, configMap('a')], { validationPolicy }), 'unsupported-annotation'),
      ).toContain('ytt');
  });
});

test('what is only for the local tool never reaches the cluster', async () => {
  const team = await Team.create(platform);
  const local = [
    configMap('local', {}, annotated({ 'config.kubernetes.io/local-config': 'false' })),
    configMap('inventory', {}, { labels: { 'cli-utils.sigs.k8s.io/inventory-id': 'abc' } }),
    configMap('ignored', {}, annotated({ 'kustomize.toolkit.fluxcd.io/ssa': 'Ignore' })),
  ];
  expect(await writesOf(team, [...local, configMap('a')])).toEqual(['patch configmaps/a']);
});
