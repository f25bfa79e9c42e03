import { expect, test } from 'vitest';
import { dropNulls, hasNull, schemaErrors } from './custom-resource.ts';

const widget = (spec) => ({ apiVersion: 'example.test/v1', kind: 'Widget', metadata: { name: 'w' }, spec });
const schema = (properties) => ({ type: 'object', properties: { spec: { type: 'object', properties } } });

test('names every faulty field, and quotes no value', () => {
  const fields = {
    a: { type: 'integer' },
    b: { enum: ['x'] },
    c: { pattern: '^(a+)+$' },
    d: { 'x-kubernetes-list-type': 'set' },
  };
  expect(
    schemaErrors(
      schema(fields),
      widget({ a: 'secret', b: 'secret', c: `${'a'.repeat(100)}!`, d: ['secret', 'secret'], e: 'secret' }),
    ),
  ).toEqual([
    'spec.a must be of type integer',
    'spec.b must be one of "x"',
    'spec.c must match ^(a+)+$',
    'spec.d[1] repeats spec.d[0]',
    'spec.e is not a field of this kind',
  ]);
});

test('gives up without refusing when defaults multiply', () => {
  let nested = { type: 'string' };
  for (let i = 0; i < 12; i++) nested = { type: 'array', default: Array(10).fill(null), items: nested };
  expect(schemaErrors(schema({ nested }), widget({}))).toEqual([]);
});

test('copies only an object that loses a null', () => {
  const fields = schema({ a: { type: 'string' }, b: { type: 'string', nullable: true } });
  const kept = widget({ b: null });
  expect(dropNulls(fields, kept)).toBe(kept);
  expect(dropNulls(fields, widget(Object.freeze({ a: null, b: null })))).toEqual(kept);
  expect([kept, widget([[null]]), widget({})].map(hasNull)).toEqual([true, true, false]);
});
