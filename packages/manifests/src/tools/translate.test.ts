import { Rules } from '@slipway/contract';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BundleReader, liveDirectives, rulesOfCrd } from '../index.ts';

const object = (annotations, kind = 'ConfigMap', rest = {}) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name: 'a', annotations },
  ...rest,
});
const read = (...objects) => new BundleReader().read('tenant', [{ path: 'a.json', content: JSON.stringify(objects) }]);
const manifestOf = async (...args) => (await read(object(...args))).manifests[0];

const [KAPP, KRANE, ARGO, FLUX] = [
  'kapp.k14s.io/',
  'krane.shopify.io/',
  'argocd.argoproj.io/',
  'kustomize.toolkit.fluxcd.io/',
];
const hook = (events, serial, deleteOn = []) => ({ hook: { events, serial, deleteOn } });
const dependsOn = (ref) => ({ dependsOn: [{ name: 'b', ...ref }] });

test.each([
  [{ 'slipway/depends-on': ' Secret/b, ' }, dependsOn({ kind: 'Secret' })],
  [{ 'slipway/depends-on': 'apps/Secret/b' }, dependsOn({ namespace: 'apps', kind: 'Secret' })],
  [{ 'slipway/depends-on': 'apps/Deployment/b' }, dependsOn({ group: 'apps', kind: 'Deployment' })],
  [
    { 'slipway/depends-on': 'apps/Deployment.apps/b' },
    dependsOn({ group: 'apps', namespace: 'apps', kind: 'Deployment' }),
  ],
  [{ 'slipway/depends-on': 'x.io/Db/b' }, dependsOn({ group: 'x.io', kind: 'Db' })],
  [{ 'slipway/change-group': 'a, b' }, { changeGroups: ['a', 'b'] }],
  [{ 'slipway/keep': 'false', 'slipway/owner': 'x', 'slipway/deploy': 'x' }, {}],
  [{ 'slipway/keep': 'false', 'helm.sh/resource-policy': 'keep' }, { keep: true }],
  [{ 'slipway/replace': 'true' }, { replace: 'if-immutable' }],
  [{ 'slipway/replace': 'orphan' }, { replace: 'if-immutable', orphanOnReplace: true }],
  [{ 'slipway/replace': 'always' }, { replace: 'always' }],
  [{ 'slipway/replace': 'false', [`${FLUX}force`]: 'enabled' }, {}],
  [{ 'slipway/versioned': '' }, { versioned: { keep: 5, keepOriginal: false } }],
  [{ 'slipway/versioned': 'false' }, {}],
  [{ 'slipway/timeout': '90' }, { timeoutSeconds: 90 }],
  [{ 'slipway/timeout': '1h1.5m' }, { timeoutSeconds: 3690 }],

  [{ [`${KAPP}change-group`]: 'x.io/a', [`${KAPP}change-group.b`]: '{name}' }, { orderGroups: ['x.io/a', '{name}'] }],
  [
    { [`${KAPP}change-rule.a`]: 'delete before upserting g' },
    { orderConstraints: [{ on: 'delete', order: 'before', their: 'apply', group: 'g' }] },
  ],
  [{ [`${KAPP}disable-default-change-group-and-rules`]: '' }, { noDefaultOrder: true }],
  [{ [`${KAPP}update-strategy`]: 'fallback-on-replace' }, { replace: 'if-immutable' }],
  [{ [`${KAPP}update-strategy`]: 'always-replace' }, { replace: 'if-changed' }],
  [{ [`${KAPP}update-strategy`]: 'skip' }, { createOnly: true }],
  [
    { [`${KAPP}create-strategy`]: 'fallback-on-update', [`${KAPP}deploy-logs`]: '', [`${KAPP}disable-original`]: '' },
    {},
  ],
  [
    { [`${KAPP}versioned`]: '', [`${KAPP}num-versions`]: '2', [`${KAPP}versioned-keep-original`]: '' },
    { versioned: { keep: 2, keepOriginal: true } },
  ],
  [
    { [`${KAPP}versioned-explicit-ref`]: 'apiVersion: v1\nkind: Secret\nname: b' },
    {
      versionedRefs: [
        { annotation: `${KAPP}versioned-explicit-ref`, target: { group: '', kind: 'Secret', name: 'b' } },
      ],
    },
  ],
  [{ [`${KAPP}nonce`]: '' }, { nonces: [`${KAPP}nonce`] }],
  [{ [`${KAPP}renew-duration`]: '2m' }, { renewSeconds: 120 }],
  [{ [`${KAPP}exists`]: '' }, { presence: 'exists' }],
  [{ [`${KAPP}noop`]: '' }, { presence: 'noop' }],
  [{ [`${KAPP}disable-wait`]: '' }, { noWait: true }],
  [{ [`${KAPP}apps-v1-deployment-wait-minimum-replicas-available`]: '5%' }, { minAvailable: '5%' }],
  [{ [`${KAPP}apps-v1-deployment-wait-minimum-replicas-available`]: '0' }, { minAvailable: 1 }],

  [{ 'config.kubernetes.io/depends-on': '/namespaces/n/Pod/b' }, dependsOn({ group: '', namespace: 'n', kind: 'Pod' })],
  [{ 'client.lifecycle.config.k8s.io/mutation': 'ignore' }, { createOnly: true }],
  [
    {
      'config.kubernetes.io/apply-time-mutation':
        '- {sourceRef: {kind: Pod, name: b}, sourcePath: $.a, targetPath: $.b, token: T}',
    },
    { mutations: [{ source: { kind: 'Pod', name: 'b' }, sourcePath: '$.a', targetPath: '$.b', token: 'T' }] },
  ],

  [{ [`${KRANE}timeout-override`]: '1M' }, { timeoutSeconds: 60 }],
  [{ [`${KRANE}timeout-override`]: 'PT0.25H' }, { timeoutSeconds: 900 }],
  [{ [`${KRANE}timeout-override`]: 'P1D' }, { timeoutSeconds: 86_400 }],
  [{ [`${KRANE}required-rollout`]: 'full' }, {}],
  [{ [`${KRANE}required-rollout`]: 'none' }, { noWait: true }],
  [{ [`${KRANE}required-rollout`]: 'maxUnavailable' }, { minAvailable: 'max-unavailable' }],
  [{ [`${KRANE}required-rollout`]: '90%' }, { minAvailable: '90%' }],
  [{ [`${KRANE}deploy-method-override`]: 'create' }, { keep: true, createOnly: true }],
  [{ [`${KRANE}deploy-method-override`]: 'replace-force' }, { keep: true, replace: 'always' }],

  [
    {
      'helm.sh/hook': 'Pre-Install, test',
      'helm.sh/hook-weight': '-5',
      'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded',
    },
    { ...hook(['pre-install'], true, ['succeeded']), wave: -5 },
  ],
  [{ 'helm.sh/hook': 'pre-delete,post-rollback' }, hook(['pre-delete', 'post-rollback'], true)],
  [{ 'helm.sh/hook': 'test-success' }, { presence: 'ignore' }],
  [{ 'helm.sh/hook-weight': '1' }, {}],

  [{ [`${ARGO}sync-wave`]: '-1' }, { wave: -1 }],
  [
    { [`${ARGO}hook`]: 'PreSync', 'helm.sh/hook': 'test', 'helm.sh/hook-weight': '3' },
    { ...hook(['pre-install', 'pre-upgrade', 'pre-rollback'], false), wave: 3 },
  ],
  [
    { [`${ARGO}hook`]: 'Sync', [`${ARGO}hook-delete-policy`]: 'HookFailed' },
    hook(['install', 'upgrade', 'rollback'], false, ['failed']),
  ],
  [
    { [`${ARGO}hook`]: 'PostSync,PostDelete' },
    hook(['post-install', 'post-upgrade', 'post-rollback', 'post-delete'], false),
  ],
  [{ [`${ARGO}hook`]: 'Skip' }, { presence: 'ignore' }],
  [{ [`${ARGO}sync-options`]: 'Prune=confirm' }, { confirmDelete: true }],
  [
    {
      [`${ARGO}sync-options`]: 'Replace=true,ServerSideApply=true,PruneLast=true',
      [`${ARGO}compare-options`]: 'IgnoreExtraneous',
    },
    {},
  ],
  [{ [`${ARGO}sync-options`]: 'Force=true, Replace=true' }, { replace: 'always' }],
  [{ [`${ARGO}ignore-healthcheck`]: 'true' }, { noWait: true }],

  [{ [`${FLUX}force`]: 'Enabled' }, { replace: 'if-immutable' }],
  [{ [`${FLUX}ssa`]: 'merge' }, {}],
  [{ [`${FLUX}ssa`]: 'IfNotPresent' }, { createOnly: true }],
  [{ [`${FLUX}ssa`]: 'Ignore' }, { presence: 'noop', keep: true }],
  [{ [`${FLUX}reconcile`]: 'disabled' }, { presence: 'noop', keep: true }],
])('%j', async (annotations, expected) => {
  const { directives, problems } = await manifestOf(annotations);
  expect([directives, problems]).toEqual([expected, []]);
});

test.each([
  ['slipway/keep', 'true'],
  ['slipway/keep', ''],
  [`${KAPP}delete-strategy`, 'orphan'],
  ['cli-utils.sigs.k8s.io/on-remove', 'keep'],
  ['client.lifecycle.config.k8s.io/deletion', 'detach'],
  [`${KRANE}deploy-method-override`, 'replace'],
  ['helm.sh/resource-policy', 'keep'],
  [`${ARGO}sync-options`, 'Validate=false, Prune=false'],
  [`${ARGO}sync-options`, 'Delete=false'],
  [`${FLUX}prune`, 'disabled'],
])('%s: %j keeps, desired or live, in any case', async (key, value) => {
  expect((await manifestOf({ [key]: value })).directives).toEqual({ keep: true });
  expect(liveDirectives({ name: 'a', annotations: { [key]: ` ${value.toUpperCase()} ` } })).toEqual({ keep: true });
});

const MALFORMED = [
  ['slipway/depends-on', 'web'],
  ['slipway/keep', 'yes please'],
  ['slipway/replace', 'constructor'],
  ['slipway/versioned', '3'],
  ['slipway/timeout', '0'],
  ['slipway/timeout', '5 minutes'],
  [`${KAPP}change-group`, 'a-{colour}'],
  [`${KAPP}change-group`, 'a-{crd-kind}'],
  [`${KAPP}change-rule`, 'upsert after g'],
  [`${KAPP}update-strategy`, 'replace'],
  [`${KAPP}delete-strategy`, 'keep'],
  [`${KAPP}num-versions`, '0'],
  [`${KAPP}nonce`, 'x'],
  [`${KAPP}versioned-explicit-ref`, '{'],
  ['config.kubernetes.io/depends-on', 'Secret/b'],
  ['config.kubernetes.io/apply-time-mutation', '- {}'],
  [`${KRANE}timeout-override`, '25h'],
  [`${KRANE}timeout-override`, '45'],
  [`${KRANE}required-rollout`, '101%'],
  ['helm.sh/hook', 'pre-instal'],
  [`${ARGO}sync-wave`, 'first'],
  [`${ARGO}hook`, 'Later'],
  [`${FLUX}ssa`, 'never'],
];

test.each(MALFORMED)('%s: %j is malformed', async (key, value) => {
  const { problems } = await manifestOf({ [key]: value });
  expect(problems).toMatchObject([
    { code: 'invalid-annotation', severity: 'error', message: expect.stringContaining(key) },
  ]);
});

test.each([
  [`${ARGO}sync-options`, 'Prune=flase', 'error'],
  [`${ARGO}hook`, 'SyncFail', 'warning'],
  [`${KAPP}owned-for-deletion`, '', 'warning'],
])('%s: %j is unsupported', async (key, value, severity) => {
  const { problems } = await manifestOf({ [key]: value });
  expect(problems).toMatchObject([{ code: 'unsupported-annotation', severity, message: expect.stringContaining(key) }]);
});

test.each(['flase', true])('a malformed keep, %j, is an error and still keeps', async (value) => {
  expect(await manifestOf({ 'slipway/keep': value })).toMatchObject({
    directives: { keep: true },
    problems: [{ severity: 'error' }],
  });
});

test('a misspelt annotation gets the nearest name', async () => {
  expect((await manifestOf({ 'slipway/dependson': 'A/b' })).problems[0].message).toContain(
    'nearest is slipway/depends-on',
  );
});

test('annotations that depend on the kind', async () => {
  expect((await manifestOf({ 'slipway/versioned': 'true' }, 'Service')).problems).toMatchObject([
    { code: 'invalid-annotation' },
  ]);
  expect((await manifestOf({ [`${KRANE}skip-endpoint-validation`]: 'true' }, 'Service')).directives).toEqual({
    noWait: true,
  });
});

test('live objects: labels count for Flux, and no value makes it fail', async () => {
  const labels = { [`${FLUX}prune`]: 'Disabled', [`${FLUX}force`]: 'enabled' };
  expect(liveDirectives({ name: 'a', labels })).toEqual({ keep: true, replace: 'if-immutable' });
  const noise = fc.dictionary(fc.constantFrom(...MALFORMED.map(([key]) => key)), fc.string());
  const keeps = (annotations) => liveDirectives({ name: 'a', labels, annotations }).keep === true;
  await fc.assert(fc.property(noise, keeps), { seed: 1 });
});

test("kpt's own documents are dropped", async () => {
  const local = { kind: 'Settings', metadata: { annotations: { 'config.kubernetes.io/local-config': 'false' } } };
  const template = { ...object(), metadata: { name: 'b', labels: { 'cli-utils.sigs.k8s.io/inventory-id': 'x' } } };
  expect(await read(local, template, object())).toMatchObject({
    manifests: [{ object: { metadata: { name: 'a' } } }],
    problems: [],
  });
});

test('a bundle of test hooks alone is empty', async () => {
  expect((await read(object({ 'helm.sh/hook': 'test' }))).problems).toMatchObject([{ code: 'empty-input' }]);
});

describe('tasks', () => {
  const pod = (restartPolicy) => object({}, 'Pod', { spec: { restartPolicy } });
  const tasks = async (...objects) =>
    (await read(...objects)).manifests.map(({ directives }) => directives.task === true);

  test('a bare Pod that can finish is one only beside krane annotations', async () => {
    expect(await tasks(pod('Never'))).toEqual([false]);
    expect(await tasks(pod('Never'), pod('Always'), object({ [`${KRANE}timeout-override`]: '1m' }))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('generateName gives a task or a hook a stable name', async () => {
    const job = { ...object({}, 'Job'), metadata: { generateName: 'b-', annotations: { [`${ARGO}hook`]: 'Sync' } } };
    const { manifests } = await read({ ...pod('Never'), metadata: { generateName: 'migrate-' } }, job);
    expect([manifests[0].object.metadata, manifests[0].directives]).toEqual([{ name: 'migrate' }, { task: true }]);
    expect(manifests[1].object.metadata.name).toBe('b');
  });
});

describe('CRDs', () => {
  const crd = (annotations) =>
    object(annotations, 'CustomResourceDefinition', {
      apiVersion: 'apiextensions.k8s.io/v1',
      spec: { group: 'x.io', names: { kind: 'Db' } },
    });
  const match = { group: 'x.io', kind: 'Db' };

  test('rollout conditions and a timeout, in the bundle or live', async () => {
    const annotated = crd({ [`${KRANE}instance-rollout-conditions`]: 'true', [`${KRANE}instance-timeout`]: '2m' });
    const { rules } = await read(annotated);
    expect(rules.readinessRules).toMatchObject([
      { match, ready: [{ condition: 'Ready' }], failed: [{ condition: 'Failed' }], timeoutSeconds: 120 },
    ]);
    expect(rulesOfCrd(annotated)).toEqual(Rules.parse(rules));
  });

  test('conditions by path', () => {
    const [ready, failure] = [
      { path: '$.a', value: 'ok' },
      { path: '$.a', value: 'bad' },
    ];
    const json = JSON.stringify({
      success_conditions: [ready],
      failure_conditions: [{ ...failure, error_msg_path: '$.b' }],
    });
    expect(rulesOfCrd(crd({ [`${KRANE}instance-rollout-conditions`]: json })).readinessRules).toMatchObject([
      { ready: [ready], failed: [{ ...failure, messagePath: '$.b' }], requireObservedGeneration: true },
    ]);
  });

  test('predeployed instances go before workloads', () => {
    const [joins, follows] = rulesOfCrd(crd({ [`${KRANE}predeployed`]: 'true' })).orderRules;
    expect(joins.match).toEqual(match);
    expect(follows).toMatchObject({
      match: { runsPods: true },
      constraints: [{ order: 'after', group: joins.joins[0] }],
    });
  });

  test('a CRD that is a hook is never made anew', async () => {
    expect((await read(crd({ 'helm.sh/hook': 'pre-install' }))).manifests[0].directives).toEqual({ keep: true });
  });
});
