import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, namespace } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import {
  after,
  annotated,
  CRASH,
  deleteApp,
  expectOrder,
  expectStatus,
  HOLD,
  letGo,
  operate,
  resultOf,
  SLOW,
  storyOf,
  untilHeld,
} from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform();
const FLEETING = { ttlSecondsAfterFinished: 0 };
const jobOf = (team, name = 'migrate') => team.get('batch/v1', 'Job', name);
const writesOf = async (team, work) => (await team.audited(async () => expectStatus(await work(), 'succeeded'))).writes;

describe.concurrent('a Job', () => {
  test('that deletes itself is seen to complete, and no redeploy, rollback or repair runs it again', async ({
    expect,
  }) => {
    const team = await Team.create(platform);
    const bundle = (version) => [
      job('migrate', { spec: FLEETING }),
      configMap('settings', { version }, after('Job/migrate')),
    ];
    await team.install(bundle('1'));
    await expect.poll(() => jobOf(team)).toBeUndefined();
    expect(await writesOf(team, () => team.deploy(bundle('1')))).toEqual([]);
    expect(await writesOf(team, () => team.deploy(bundle('2')))).toEqual(['patch configmaps/settings']);
    expect(await writesOf(team, () => operate(team, 'rollback'))).toEqual(['patch configmaps/settings']);
    expect(await writesOf(team, () => operate(team, 'drift', { repair: true }))).toEqual([]);
  });

  test('that fails and deletes itself fails the deploy', async () => {
    const team = await Team.create(platform);
    expect(codesOf(await team.deploy([job('migrate', { spec: FLEETING, pod: CRASH })]))).toEqual(['rollout-failed']);
  });

  test('that vanishes unseen is unverified, and blocks its dependants', async ({ expect }) => {
    const team = await Team.create(platform);
    const submitted = await team.submit([job('migrate', { pod: HOLD }), configMap('behind', {}, after('Job/migrate'))]);
    await untilHeld(team, 'migrate', expect);
    await platform.kube.delete('batch/v1', 'Job', team.namespace, 'migrate');
    const deploy = await team.api.settled(submitted);
    expect([codesOf(deploy), resultOf(deploy).notAttempted]).toEqual([['unverified'], ['behind']]);
  });

  test('that failed is run again by the next deploy, whose plan says so', async () => {
    const team = await Team.create(platform);
    const bundle = [job('migrate', { pod: CRASH })];
    await team.deploy(bundle);
    const { result, writes } = await team.audited(() => team.deploy(bundle));
    expect(writes).toEqual(['delete jobs/migrate', 'patch jobs/migrate']);
    expect((await team.planOf(result)).changes).toMatchObject([
      { action: 'replace', notes: [expect.stringContaining('runs again')] },
    ]);
  });

  test('that outlasts its deploy and then vanishes is not taken for done', async ({ expect }) => {
    const team = await Team.create(platform);
    const bundle = [job('migrate', { spec: FLEETING, pod: { ...HOLD, ...CRASH } })];
    expect(codesOf(await team.deploy(bundle, { timeoutSeconds: 1 }))).toEqual(['timeout']);
    await letGo(team, 'migrate', expect);
    await expect.poll(() => jobOf(team)).toBeUndefined();
    expect((await team.deploy(bundle, { mode: 'plan' })).summary.create).toBe(1);
  });

  test('whose creation was refused has not run', async ({ expect }) => {
    const team = await Team.create(platform);
    const bundle = [
      deployment('db', { pod: HOLD }),
      job('migrate', { spec: FLEETING, metadata: after('Deployment/db') }),
    ];
    const submitted = await team.submit(bundle);
    await untilHeld(team, 'db', expect);
    const owned = {
      ownerReferences: [
        {
          apiVersion: 'apps/v1',
          kind: 'Deployment',
          name: 'db',
          uid: (await team.get('apps/v1', 'Deployment', 'db')).metadata.uid,
          controller: true,
        },
      ],
    };
    await platform.kube.apply(job('migrate', { metadata: owned, spec: { suspend: true } }), {
      namespace: team.namespace,
    });
    await letGo(team, 'db', expect);
    expect(codesOf(await team.api.settled(submitted))).toEqual(['owned-elsewhere']);
    await platform.kube.delete('batch/v1', 'Job', team.namespace, 'migrate');
    expect(await writesOf(team, () => team.deploy(bundle))).toEqual(['patch jobs/migrate']);
  });

  test('that completed is not run again after a rollback past a later one that failed', async () => {
    const team = await Team.create(platform);
    const metadata = annotated({ 'slipway/replace': 'true' });
    await team.install([job('migrate', { metadata })]);
    expectStatus(await team.deploy([job('migrate', { metadata, pod: CRASH })]), 'failed');
    expect(await writesOf(team, () => operate(team, 'rollback'))).toEqual([]);
    expect(await writesOf(team, () => team.deploy([job('migrate', { metadata })]))).toEqual([]);
  });
});

const helm = (events, more = {}) => annotated({ 'helm.sh/hook': events, ...more });
const SUCCEEDED = { 'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded' };
const reads = (name) => ({ envFrom: [{ configMapRef: { name } }] });

describe.concurrent('a hook', () => {
  test('runs at its event, by weight, after its own config, and not when nothing changes', async () => {
    const team = await Team.create(platform);
    const bundle = (version) => [
      job('smoke', { metadata: helm('post-install,post-upgrade', SUCCEEDED) }),
      job('a-second', { metadata: helm('pre-install', { 'helm.sh/hook-weight': '2' }) }),
      job('b-first', {
        metadata: helm('pre-install,pre-upgrade', { 'helm.sh/hook-weight': '-1' }),
        pod: { 'sandbox.slipway/needs-config': 'true' },
        container: reads('settings'),
      }),
      job('tester', { metadata: helm('test') }),
      job('farewell', { metadata: helm('pre-delete') }),
      configMap('settings', { version }),
      deployment('web', { pod: SLOW }),
    ];
    const story = await storyOf(team, await team.install(bundle('1')));
    expectOrder(
      story,
      'applied settings',
      'applied b-first',
      'ready b-first',
      'applied a-second',
      'ready a-second',
      'applied web',
      'ready web',
      'applied smoke',
    );
    const jobs = await platform.kube.list('batch/v1', 'Job', team.namespace);
    expect(jobs.map(({ metadata }) => metadata.name)).toEqual(['a-second', 'b-first']);
    expect(await writesOf(team, () => team.deploy(bundle('1')))).toEqual([]);
    expect(await writesOf(team, () => team.deploy(bundle('2')))).toEqual([
      'patch configmaps/settings',
      'delete jobs/b-first',
      'patch jobs/b-first',
      'patch jobs/smoke',
      'delete jobs/smoke',
    ]);
  });

  test('takes along what it declares that it depends on', async () => {
    const team = await Team.create(platform);
    const metadata = annotated({ 'argocd.argoproj.io/hook': 'PreSync', 'slipway/depends-on': 'Deployment/db' });
    const deploy = await team.install([deployment('web'), deployment('db'), job('migrate', { metadata })]);
    expectOrder(await storyOf(team, deploy), 'ready db', 'applied migrate', 'ready migrate', 'applied web');
  });

  test('that fails stops the rest, and is diagnosed before its policy deletes it', async () => {
    const team = await Team.create(platform);
    const metadata = annotated({
      'argocd.argoproj.io/hook': 'PreSync',
      'argocd.argoproj.io/hook-delete-policy': 'HookFailed',
    });
    const deploy = await team.deploy([
      configMap('settings'),
      job('migrate', { metadata, pod: { ...CRASH, 'sandbox.slipway/log': 'no table' } }),
    ]);
    expect(resultOf(deploy)).toEqual({ applied: ['migrate'], failed: ['migrate'], notAttempted: ['settings'] });
    expect(deploy.problems[0].diagnosis.logs).toMatchObject([{ tail: expect.stringContaining('no table') }]);
    expect(await jobOf(team)).toBeUndefined();
  });

  test('of both sides of one event says that it runs once', async () => {
    const team = await Team.create(platform);
    const both = helm('pre-install,post-install');
    const { problems } = await team.install([job('twice', { metadata: both }), configMap('shared', {}, both)]);
    expect(problems).toMatchObject([
      {
        code: 'unsupported-annotation',
        message: expect.stringContaining('runs only once'),
        objects: [{ name: 'twice' }],
      },
    ]);
  });

  test('of a rollback runs in each rollback', async () => {
    const team = await Team.create(platform);
    for (const version of ['1', '2'])
      await team.install([
        configMap('settings', { version }),
        job('undo', { metadata: helm('pre-rollback', SUCCEEDED) }),
      ]);
    for (const _ of [1, 2])
      expect(await writesOf(team, () => operate(team, 'rollback'))).toEqual([
        'patch jobs/undo',
        'patch configmaps/settings',
        'delete jobs/undo',
      ]);
  });

  test('of a deletion runs around it, and leaves nothing behind', async () => {
    const team = await Team.create(platform, { clusterRules: true });
    const own = `${team.namespace}-own`;
    await team.install(
      [
        namespace(own),
        configMap('settings'),
        configMap('script', {}, helm('pre-install,pre-delete')),
        job('before', { metadata: helm('pre-delete'), container: reads('script') }),
        job('afterwards', { metadata: { ...helm('post-delete'), namespace: own } }),
      ],
      { scope: 'cluster' },
    );
    const deletion = expectStatus(await deleteApp(team, `confirmDelete=Namespace/${own}`), 'succeeded');
    expectOrder(
      await storyOf(team, deletion),
      'ready before',
      'deleted settings',
      'applied afterwards',
      'ready afterwards',
      `deleted ${own}`,
    );
    expect([await jobOf(team, 'before'), await team.get('v1', 'ConfigMap', 'script')]).toEqual([undefined, undefined]);
  });
});
