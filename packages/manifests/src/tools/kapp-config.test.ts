import { Rules } from '@slipway/contract';
import { expect, test } from 'vitest';
import { BundleReader } from '../index.ts';

const config = (fields) => ({ apiVersion: 'kapp.k14s.io/v1alpha1', kind: 'Config', ...fields });
const configMap = (metadata, data = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'a', ...metadata },
  data,
});
const read = (...objects) => new BundleReader().read('tenant', [{ path: 'a.json', content: JSON.stringify(objects) }]);

async function rulesOf(fields) {
  const { manifests, rules, problems } = await read(config(fields), configMap());
  expect([manifests.length, problems]).toEqual([1, []]);
  return Rules.parse(rules);
}

const all = { allMatcher: {} };
const resourceMatchers = [{ apiVersionKindMatcher: { apiVersion: 'x.io/v1', kind: 'Db' } }];
const match = { group: 'x.io', version: 'v1', kind: 'Db' };

test.each([
  [[], { any: [] }],
  [[all, all], { any: [{}, {}] }],
  [[{ anyMatcher: { matchers: [all] } }], { any: [{}] }],
  [[{ andMatcher: { matchers: [{ notMatcher: { matcher: all } }] } }], { all: [{ not: {} }] }],
  [[{ apiGroupKindMatcher: { kind: 'Pod' } }], { group: '', kind: 'Pod' }],
  [[{ kindNamespaceNameMatcher: { kind: 'Node', name: 'a' } }], { kind: 'Node', namespace: '', name: 'a' }],
  [[{ hasAnnotationMatcher: { keys: ['a'] } }], { all: [{ hasAnnotation: 'a' }] }],
  [[{ hasNamespaceMatcher: {} }], { not: { namespace: '' } }],
  [[{ hasNamespaceMatcher: { names: ['a'] } }], { any: [{ namespace: 'a' }] }],
  [[{ customResourceMatcher: {} }], { custom: true }],
  [[{ emptyFieldMatcher: { path: ['a', { index: 0 }] } }], { emptyField: ['a', 0] }],
])('matchers %j', async (resourceMatchers, expected) => {
  const { maskRules } = await rulesOf({ diffMaskRules: [{ path: ['a'], resourceMatchers }] });
  expect(maskRules.map((rule) => rule.match)).toEqual([expected]);
});

test.each([
  ['copy', ['existing', 'new'], ['existing']],
  ['copy', ['new', 'existing'], ['omitted']],
  ['copy', ['new'], []],
  ['remove', [], ['always']],
])('a rebase rule to %s from %j', async (type, sources, whens) => {
  const { fieldRules } = await rulesOf({
    rebaseRules: [{ path: ['a', { allIndexes: true }], type, sources, resourceMatchers }],
  });
  expect(fieldRules).toMatchObject(whens.map((when) => ({ match, paths: [['a', '*']], when })));
});

test('wait, template and change rules', async () => {
  const conditionMatchers = [
    { type: 'Up', status: 'True', success: true },
    { type: 'Up', status: 'False', failure: true },
  ];
  const secrets = [{ apiGroupKindMatcher: { apiGroup: '', kind: 'Secret' } }];
  const rules = await rulesOf({
    minimumRequiredVersion: '0.60.0',
    waitRules: [{ resourceMatchers, supportsObservedGeneration: true, conditionMatchers }],
    templateRules: [
      {
        resourceMatchers: secrets,
        affectedResources: { objectReferences: [{ resourceMatchers, path: ['spec'], nameKey: 'login' }] },
      },
    ],
    changeGroupBindings: [{ name: 'dbs', resourceMatchers }],
    changeRuleBindings: [{ rules: ['upsert after upserting g'], ignoreIfCyclical: true, resourceMatchers }],
  });
  expect(rules).toMatchObject({
    readinessRules: [
      {
        match,
        ready: [{ condition: 'Up', status: 'True' }],
        failed: [{ status: 'False' }],
        readyOnAny: true,
        requireObservedGeneration: true,
      },
    ],
    referenceRules: [{ match, path: ['spec', 'login'], target: { group: '', kind: 'Secret' } }],
    orderRules: [{ joins: ['dbs'] }, { constraints: [{ order: 'after', group: 'g' }], givesWay: true }],
  });
});

test.each([
  [{ rebaseRules: [{ ytt: {}, resourceMatchers }] }, 'unsupported-annotation', 'rebaseRules[0].ytt'],
  [{ waitRules: [{ ytt: {} }] }, 'unsupported-annotation', 'waitRules[0].ytt'],
  [
    { waitRules: [{ conditionMatchers: [{ type: 'a', status: 'b', unblockChanges: true }] }] },
    'unsupported-annotation',
    'unblockChanges',
  ],
  [{ diffMaskRules: [{ path: [{ regex: 'a' }] }] }, 'unsupported-annotation', 'path[0].regex'],
  [
    { templateRules: [{ resourceMatchers: [all], affectedResources: {} }] },
    'unsupported-annotation',
    'resourceMatchers',
  ],
  [{ additionalLabels: { team: 'a' } }, 'unsupported-annotation', 'additionalLabels'],
  [{ changeRuleBindings: [{ rules: ['soon'] }] }, 'invalid-config', 'rules[0]'],
  [{ rebaseRule: [] }, 'invalid-config', 'rebaseRule'],
])('refuses %j', async (fields, code, field) => {
  const { problems } = await read(config(fields), configMap());
  expect(problems).toMatchObject([{ code, severity: 'error', message: expect.stringContaining(field) }]);
});

test('a labelled ConfigMap gives rules and is applied too', async () => {
  const text = JSON.stringify(config({ diffMaskRules: [{ path: ['a'], resourceMatchers }] }));
  const bundle = await read(configMap({ labels: { 'kapp.k14s.io/config': '' } }, { 'config.yml': text }));
  expect(bundle).toMatchObject({ manifests: [{ problems: [] }], rules: { maskRules: [{ match }] }, problems: [] });
});

test.each([
  ['rbac', 'rbac'],
  ['crds-x.io-Db', 'crds-{crd-group}-{crd-kind}'],
  ['namespaces-{namespace}', 'namespaces-{name}'],
])('naming the built-in group %s adds a rule that only joins it', async (named, joined) => {
  const annotations = { 'kapp.k14s.io/change-rule': `upsert after upserting change-groups.kapp.k14s.io/${named}` };
  const { rules } = await read(configMap({ annotations }));
  expect(rules.orderRules).toMatchObject([{ joins: [`change-groups.kapp.k14s.io/${joined}`], constraints: [] }]);
});
