import { expect, test } from 'vitest';
import { crdUpgradeRisks, usesField } from './crd-upgrade.ts';

const version = (name, spec = {}, served = true) => ({
  name,
  served,
  schema: { openAPIV3Schema: { properties: { spec } } },
});
const crd = (versions, scope = 'Namespaced') => ({ spec: { scope, versions }, status: { storedVersions: ['v1'] } });
const upgrade = (was, now) => crdUpgradeRisks(crd([version('v1', was)]), crd([version('v1', now)]));

test('refuses a dropped stored version and a new scope, and warns of an unserved version', () => {
  expect(crdUpgradeRisks(crd([version('v1'), version('v2')]), crd([version('v2', {}, false)], 'Cluster'))).toEqual({
    errors: [expect.stringContaining('v1 is removed'), expect.stringContaining('spec.scope')],
    removedFields: [],
    warnings: [expect.stringContaining('v2 is no longer served')],
  });
});

test('finds removed fields inside lists, unless unknown fields are kept', () => {
  const list = (items) => ({ properties: { ports: { items } } });
  const was = list({ properties: { a: {}, b: { properties: { c: {} } } } });
  expect(upgrade(was, list({ properties: { a: {} } })).removedFields).toEqual([
    { version: 'v1', path: ['spec', 'ports', '*', 'b'] },
  ]);
  expect(upgrade(was, list({ 'x-kubernetes-preserve-unknown-fields': true })).removedFields).toEqual([]);
});

test('warns of a newly required field that has no default', () => {
  const now = { required: ['a', 'b'], properties: { a: {}, b: { default: 1 } } };
  expect(upgrade({}, now).warnings).toEqual(['spec.a is newly required in version v1.']);
});

test('tells whether an object uses a field', () => {
  const object = { ports: [{ a: 1 }, { b: false }] };
  expect(['b', 'c'].map((key) => usesField(object, ['ports', '*', key]))).toEqual([true, false]);
});
