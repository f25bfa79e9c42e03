import type { MaskRule, Rules } from '@slipway/contract';
import { anyKind } from '../matcher.ts';
import { FIELD_RULES } from './field.ts';
import { ORDER_RULES } from './order.ts';
import { REFERENCE_RULES } from './reference.ts';

const MASK_RULES: MaskRule[] = [
  {
    reason: "A Secret's values are secret.",
    match: anyKind('/Secret'),
    paths: [
      ['data', '*'],
      ['stringData', '*'],
    ],
  },
];

export const DEFAULT_RULES: Rules = {
  fieldRules: FIELD_RULES,
  referenceRules: REFERENCE_RULES,
  orderRules: ORDER_RULES,
  readinessRules: [],
  maskRules: MASK_RULES,
};
