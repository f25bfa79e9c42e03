import { describe, expect, test } from 'vitest';
import { configMap, secret } from '../support/objects.ts';
import { annotated, base64, changeOf, everythingAbout } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { operate } from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform();
const PASSWORD = 'correct-horse-battery';
const config = (more = {}) => ({
  apiVersion: 'slipway/v1',
  kind: 'Config',
  maskRules: [{ reason: 'It is a password.', match: { kind: 'ConfigMap', name: 'db' }, paths: [['data', 'password']] }],
  ...more,
});
const db = (password = PASSWORD) => configMap('db', { host: 'db.test', password });

describe.concurrent('a masked value stays hidden', () => {
  test('when its object leaves together with the rule', async () => {
    const team = await Team.create(platform);
    await team.install([config(), db(), configMap('other')]);
    const deploy = await team.install([configMap('other')]);
    expect((await changeOf(team, deploy, 'ConfigMap', 'db')).diff).toContain('db.test');
    expect(await everythingAbout(team, deploy)).not.toContain(PASSWORD);
  });

  test('in a rollback to before the rule', async () => {
    const team = await Team.create(platform);
    await team.install([configMap('db', { host: 'db.test' })]);
    await team.install([config(), db()]);
    const rollback = await operate(team, 'rollback');
    expect((await changeOf(team, rollback, 'ConfigMap')).fields).toMatchObject([{ path: 'data.password' }]);
    expect(await everythingAbout(team, rollback)).not.toContain(PASSWORD);
  });

  test('in a pruned object that had copied it from a Secret which a controller filled in', async () => {
    const team = await Team.create(platform);
    const source = secret('source', {});
    await team.install([source]);
    await platform.kube.patch('v1', 'Secret', team.namespace, 'source', { data: { key: base64(PASSWORD) } });
    const mutation = [
      { sourceRef: { kind: 'Secret', name: 'source' }, sourcePath: '$.data.key', targetPath: '$.data.key' },
    ];
    const copies = annotated({ 'config.kubernetes.io/apply-time-mutation': JSON.stringify(mutation) });
    await team.install([source, configMap('copy', { key: '' }, copies)]);
    expect(await everythingAbout(team, await team.install([source]))).not.toContain(base64(PASSWORD));
  });

  test('when the Config is not even YAML, which SkipInvalid does not skip', async () => {
    const team = await Team.create(platform);
    const text = `apiVersion: slipway/v1\nkind: Config\nmaskRules: [\n---\n${JSON.stringify(db())}`;
    const deploy = await team.reject(text, { validationPolicy: 'SkipInvalid' });
    expect(codesOf(deploy)).toEqual(['invalid-config']);
    expect(await everythingAbout(team, deploy)).not.toContain(PASSWORD);
  });

  test('when the Config has a mistake elsewhere', async () => {
    const team = await Team.create(platform);
    const deploy = await team.reject([config({ feildRules: [] }), db()]);
    expect(await everythingAbout(team, deploy)).not.toContain(PASSWORD);
  });
});
