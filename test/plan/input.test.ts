import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, service, widget, widgetCrd } from '../support/objects.ts';
import { claim, expectSettled, findings, messageOf, installCrd, until, widgetOf } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { codesOf, Team } from '../support/team.ts';

const platform = usePlatform();

describe.concurrent('input', () => {
  test('Lists, anchors, merge keys, empty documents, CRLF, a BOM, JSON and odd characters arrive exactly', async () => {
    const team = await Team.create(platform);
    const odd = 'a\x7f\x85\x96 \u2028 \uffff 😀 é';
    const list = `\ufeff# note\n---\n---\napiVersion: v1\nkind: List\nitems:
- &first {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {80: x, sign: =, blank: null}}
- {<<: *first, metadata: {name: b}}\n`;
    const files = [
      { path: 'list.yaml', content: list.replaceAll('\n', '\r\n') },
      { path: 'odd.json', content: JSON.stringify(configMap('odd', { odd }), null, '\t') },
      { path: 'base/kustomization.yaml', content: 'resources: [list.yaml]' },
    ];
    const deploy = await team.install(files);
    expect(messageOf(deploy, 'file-skipped')).toContain('kustomize build');
    expect((await team.get('v1', 'ConfigMap', 'b')).data).toEqual({ 80: 'x', sign: '=', blank: '' });
    expect((await team.get('v1', 'ConfigMap', 'odd')).data).toEqual({ odd });
    await expectSettled(team, files);
  });

  test('a big integer keeps every digit, on the cluster and in the diff', async () => {
    const team = await Team.create(platform);
    const group = `${team.namespace}.test`;
    await installCrd(team, widgetCrd(group));
    const text = (last: number) =>
      `apiVersion: ${group}/v1\nkind: Widget\nmetadata: {name: w}\nspec: {max: 922337203685477580${last}}`;
    await team.install(text(6));
    const changed = await team.install(text(7));
    const { text: plan } = await team.api.request('GET', `/v1/deploys/${changed.id}/plan`);
    expect(plan).toContain('"before":9223372036854775806,"after":9223372036854775807');
    expect(plan).toContain('+  max: 9223372036854775807');
    await expectSettled(team, text(7));
  });

  test('objects exported from one namespace deploy into another', async () => {
    const [source, team] = await Promise.all([Team.create(platform), Team.create(platform)]);
    const objects = [
      deployment('web'),
      service('web'),
      service('peers', { clusterIP: 'None' }),
      job('once'),
      claim('data'),
    ];
    await source.install(objects, { wait: false });
    const exported = await Promise.all(
      objects.map(async ({ apiVersion, kind, metadata }) => {
        const live = await source.get(apiVersion, kind, metadata.name);
        return { ...live, metadata: { ...live.metadata, namespace: undefined } };
      }),
    );
    await team.install(exported, { wait: false });
    expect((await team.get('v1', 'Service', 'web')).spec.clusterIP).not.toBe(exported[1].spec.clusterIP);
    expect((await team.get('v1', 'Service', 'peers')).spec.clusterIP).toBe('None');
    await expectSettled(team, exported, { wait: false });
  });

  test.for(['bundled', 'installed'])('a null in a custom resource is dropped by its %s schema', async (where) => {
    const team = await Team.create(platform, { clusterRules: true });
    const group = `${team.namespace}.test`;
    const properties = { size: { type: 'integer' }, note: { type: 'string', nullable: true } };
    const crd = widgetCrd(group, { type: 'object', properties });
    if (where === 'installed') {
      await installCrd(team, crd);
      await until(async () => (await platform.kube.request('GET', `/openapi/v3/apis/${group}/v1`)).status === 200);
    }
    const objects = [...(where === 'bundled' ? [crd] : []), widget(group, 'w', { size: null, note: null })];
    await team.install(objects, { scope: 'cluster', wait: false });
    expect((await widgetOf(team, group, 'w')).spec).toEqual({ note: null });
  });

  test.for([
    ['no objects', '# nothing\n---\n', 'empty-input', 'no objects'],
    ['too many objects', `[${Array(20_001).fill('{}').join(',')}]`, 'limit-exceeded', '20,000 objects'],
    ['deep nesting', `a: ${'['.repeat(300)}${']'.repeat(300)}`, 'limit-exceeded', 'nesting depth'],
    ['an alias bomb', aliasBomb(), 'limit-exceeded', 'alias expansion'],
  ])('%s is refused by name under either policy', async ([, text, code, words]) => {
    const team = await Team.create(platform);
    const deploy = await team.reject(text, { validationPolicy: 'SkipInvalid' });
    expect(codesOf(deploy)).toEqual([code]);
    expect(messageOf(deploy, code)).toContain(words);
  });

  test('a wrong Config is refused under either policy', async () => {
    const team = await Team.create(platform);
    const config = { apiVersion: 'slipway/v1', kind: 'Config', fieldRule: [] };
    const deploy = await team.reject([config, configMap('a')], { validationPolicy: 'SkipInvalid' });
    expect(findings(deploy)).toEqual(['invalid-config']);
  });
});

function aliasBomb() {
  const levels = Array.from(
    { length: 9 },
    (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`).join(',')}]`,
  );
  return ['l0: &l0 boom', ...levels].join('\n');
}
