import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, secret, service, workload } from '../support/objects.ts';
import { annotated, base64, changeOf, claim, everythingAbout, expectSettled, findings } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const env = (values: Record<string, string>) => ({
  env: Object.entries(values).map(([name, value]) => ({ name, value })),
});

async function expectHidden(team: Team, deploy: Parameters<typeof everythingAbout>[1], ...values: string[]) {
  const text = await everythingAbout(team, deploy);
  for (const value of values) for (const form of [value, base64(value)]) expect(text).not.toContain(form);
}

describe.concurrent('a diff', () => {
  test('shows nothing for defaults and other spellings of the same values', async () => {
    const team = await Team.create(platform);
    const app = (cpu: string | number, podSpec: object) => [
      workload('StatefulSet', 'db', {
        podSpec,
        container: { resources: { limits: { cpu } } },
        spec: { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claim('').spec }] },
      }),
    ];
    await team.install(app('1000m', {}), { wait: false });
    await expectSettled(team, app(1, { hostNetwork: false, volumes: [], dnsPolicy: 'ClusterFirst' }), { wait: false });
  });

  test('names the field, its other owner and both values, and the manifest wins', async () => {
    const team = await Team.create(platform);
    await team.install([configMap('settings', { level: 'info' })]);
    await platform.kube.apply(configMap('settings', { level: 'debug', extra: 'x' }), {
      namespace: team.namespace,
      manager: 'hot-fix',
    });
    const change = await changeOf(team, await team.install([configMap('settings', { level: 'info' })]), 'ConfigMap');
    expect(change.fields).toEqual([{ path: 'data.level', before: 'debug', after: 'info', takenFrom: ['hot-fix'] }]);
    expect(change.diff).toContain('-  level: debug\n+  level: info');
    expect((await team.get('v1', 'ConfigMap', 'settings')).data).toEqual({ level: 'info', extra: 'x' });
  });

  test('is not made, nor a dry run, for an object that the tenant may not read or own', async () => {
    const rules = [
      { apiGroups: [''], resources: ['configmaps'], verbs: ['*'] },
      { apiGroups: [''], resources: ['services'], verbs: ['patch', 'create'] },
    ];
    const team = await Team.create(platform, { rules });
    await platform.kube.apply(service('unread'), { namespace: team.namespace });
    await team.install([configMap('theirs', { note: 'private-note' })], { app: 'other' });
    const { result, requests } = await team.audited(() => team.reject([service('unread'), configMap('theirs')]));
    expect(findings(result)).toContain('owned-elsewhere theirs');
    expect(requests.filter(({ dryRun }) => dryRun)).toEqual([]);
    expect((await team.planOf(result)).changes.filter(({ diff, fields }) => diff ?? fields)).toEqual([]);
  });

  test('shows that a dropped ServiceAccount goes, although the server keeps it under a second name', async () => {
    const team = await Team.create(platform);
    await team.install([deployment('web', { podSpec: { serviceAccountName: 'deployer' } })]);
    const { fields } = await changeOf(team, await team.install([deployment('web')]), 'Deployment');
    expect(fields.map(({ path }) => path)).toContain('spec.template.spec.serviceAccountName');
    expect((await team.get('apps/v1', 'Deployment', 'web')).spec.template.spec.serviceAccountName).toBeUndefined();
    await expectSettled(team, [deployment('web')]);
  });
});

describe.concurrent("a Secret's values", () => {
  test('never show, but its changed keys do, and a key that leaves stringData goes', async () => {
    const team = await Team.create(platform);
    const first = await team.install([
      secret('db', { same: 'stays-the-same', changed: 'first-value', gone: 'goes-away' }),
    ]);
    const second = await team.install([
      secret('db', { same: 'stays-the-same', changed: 'second-value', added: 'comes-now' }),
    ]);
    expect((await changeOf(team, second, 'Secret')).fields).toEqual([
      { path: 'data.changed', before: '(hidden)', after: '(hidden, changed)' },
      { path: 'data.gone', before: '(hidden)' },
      { path: 'data.added', after: '(hidden)' },
    ]);
    expect(Object.keys((await team.get('v1', 'Secret', 'db')).data)).toEqual(['added', 'changed', 'same']);
    const pruned = await team.install([configMap('rest')]);
    for (const deploy of [first, second, pruned])
      await expectHidden(team, deploy, 'stays-the-same', 'first-value', 'second-value', 'goes-away', 'comes-now');
  });

  test.for([
    ['changes in place', {}],
    ['gets a new version', annotated({ 'slipway/versioned': 'true' })],
  ])('stay hidden in env literals when the Secret %s', async ([, metadata]) => {
    const team = await Team.create(platform);
    const app = (password: string, pin: string) => [
      secret('db', { password, pin }, metadata),
      deployment('web', {
        container: {
          ...env({ URL: `db://u:${password}@db`, PIN: pin }),
          args: [`--pw=${password}`, ...(pin.endsWith('y') ? ['-v'] : [])].reverse(),
        },
      }),
    ];
    const first = await team.install(app('old-password', 'zq!7x'));
    const second = await team.install(app('new-password', 'zq!8y'));
    expect((await changeOf(team, second, 'Deployment')).fields).toHaveLength(3);
    for (const deploy of [first, second])
      await expectHidden(team, deploy, 'old-password', 'new-password', 'zq!7x', 'zq!8y');
  });

  test('stay hidden in an env literal that leaves together with the Secret', async () => {
    const team = await Team.create(platform);
    await team.install([
      secret('db', { password: 'old-password' }),
      deployment('web', { container: env({ P: 'old-password' }) }),
    ]);
    await expectHidden(team, await team.install([deployment('web')]), 'old-password');
  });

  test.for([
    'stringData:\n  nested:\n    password: hunter2hunter2',
    'stringData:\n  password:hunter2hunter2',
    'stringData:\npassword: hunter2hunter2',
    'stringData:\n- password: hunter2hunter2',
    '  stringData:\n    password: hunter2hunter2',
    '  annotations:\n    stringData:\n      password: hunter2hunter2',
    'spec:\n  stringData:\n    password: hunter2hunter2',
    'data:\n  password: hunter2hunter2!',
    'stringData:\n  password: "hunter2hunter2',
    'type: kubernetes.io/dockerconfigjson\nstringData:\n  .dockerconfigjson: hunter2hunter2',
  ])('stay hidden when written as %j', async (rest) => {
    const team = await Team.create(platform);
    await expectHidden(
      team,
      await team.reject(`apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n${rest}\n`),
      'hunter2hunter2',
    );
  });

  test('stay hidden where the server quotes them, as do literals in an immutable template', async () => {
    const team = await Team.create(platform);
    const pod = (value: string) => ({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'bare' },
      spec: job('', { container: env({ P: value }) }).spec.template.spec,
    });
    await team.install([job('once', { container: env({ P: 'first-literal' }) }), pod('first-literal')]);
    const deploy = await team.reject([
      secret('db', { password: 'not a label!' }),
      configMap('labelled', {}, { labels: { copy: 'not a label!' } }),
      job('once', { container: env({ P: 'second-literal' }) }),
      pod('second-literal'),
    ]);
    expect(findings(deploy)).toEqual(['immutable-field bare', 'immutable-field once', 'invalid-object labelled']);
    await expectHidden(team, deploy, 'not a label!', 'first-literal', 'second-literal');
  });

  test('are not copied into an annotation, and a copy that is there already is hidden', async () => {
    const team = await Team.create(platform);
    const copy = annotated({
      'kubectl.kubernetes.io/last-applied-configuration': '{"stringData":{"p":"ancient-value"}}',
    });
    await platform.kube.apply(secret('db', { p: 'one' }, copy), { namespace: team.namespace });
    await expectHidden(
      team,
      await team.install([secret('db', { p: 'one' }), secret('new', { p: 'one' }, copy)], { takeOver: true }),
      'ancient-value',
    );
    for (const name of ['db', 'new'])
      expect(JSON.stringify(await team.get('v1', 'Secret', name))).not.toContain('ancient-value');
  });
});
