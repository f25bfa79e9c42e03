import { refOf } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { crdUpgradeRisks, dropNulls, podSecurityViolations, quotaOverruns, schemaErrors } from './index.ts';

const key = fc.constantFrom(
  ...'spec template replicas containers resources requests cpu securityContext volumes type properties items default required enum pattern oneOf not volumeClaimTemplates __proto__'.split(
    ' ',
  ),
);
const { odd } = fc.letrec((tie) => ({
  odd: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 1.5, -1, 1e300, '', '(', 'object', true),
    fc.array(tie('odd'), { maxLength: 2 }).map(Object.freeze),
    fc.dictionary(key, tie('odd'), { maxKeys: 6 }).map(Object.freeze),
  ),
}));
const fields = fc.dictionary(key, odd).map(Object.freeze);
const object = fc.tuple(fc.constantFrom('Deployment', 'StatefulSet'), fields, fields).map(([kind, spec, pod]) => ({
  apiVersion: 'apps/v1',
  kind,
  metadata: { name: 'x' },
  spec: { ...spec, template: { spec: pod } },
}));
const crd = (openAPIV3Schema) => ({ spec: { versions: [{ name: 'v1', schema: { openAPIV3Schema } }] } });

test('every check takes frozen input of any shape', async () => {
  const quota = { metadata: { name: 'q' }, spec: { hard: { cpu: 1, pods: 1, 'requests.storage': 1 } } };
  await fc.assert(
    fc.property(object, object, fields, (before, after, spec) => {
      const schema = { properties: { spec } };
      expect(quotaOverruns(quota, [before], [{ ref: refOf(after), plural: 'xs', before, after }])).toBeInstanceOf(
        Array,
      );
      expect(podSecurityViolations('restricted', 'latest', after)).toEqual(
        expect.arrayContaining(podSecurityViolations('baseline', 'latest', after)),
      );
      expect(schemaErrors(schema, after).length).toBeLessThanOrEqual(50);
      const dropped = dropNulls(schema, after);
      expect(dropNulls(schema, dropped)).toBe(dropped);
      expect(crdUpgradeRisks(crd(schema), crd(schema))).toEqual({ errors: [], removedFields: [], warnings: [] });
    }),
    { seed: 1, numRuns: 300 },
  );
});
