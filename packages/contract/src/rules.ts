import { z } from 'zod';

/** Every given field must hold. `{}` matches everything. */
export interface Matcher {
  group?: string | undefined;
  version?: string | undefined;
  kind?: string | undefined;
  /** An empty string matches cluster-scoped objects. */
  namespace?: string | undefined;
  name?: string | undefined;
  hasAnnotation?: string | undefined;
  /** Matches when the field is absent or empty. */
  emptyField?: (string | number)[] | undefined;
  custom?: boolean | undefined;
  runsPods?: boolean | undefined;
  any?: Matcher[] | undefined;
  all?: Matcher[] | undefined;
  not?: Matcher | undefined;
}

/** Keys and list positions. `*` stands for every key or item. */
export const PathPattern = z.array(z.union([z.string(), z.int().min(0)])).min(1);
export type PathPattern = z.infer<typeof PathPattern>;

export const Matcher: z.ZodType<Matcher> = z
  .lazy(() =>
    z.strictObject({
      group: z.string().optional(),
      version: z.string().optional(),
      kind: z.string().optional(),
      namespace: z.string().optional(),
      name: z.string().optional(),
      hasAnnotation: z.string().optional(),
      emptyField: PathPattern.optional(),
      custom: z.boolean().optional(),
      runsPods: z.boolean().optional(),
      any: z.array(Matcher).optional(),
      all: z.array(Matcher).optional(),
      not: Matcher.optional(),
    }),
  )
  .meta({ id: 'Matcher' });

const rule = { reason: z.string().min(1), match: Matcher };

/** Leaves fields to the cluster. */
export const FieldRule = z.strictObject({
  ...rule,
  paths: z.array(PathPattern).min(1),
  when: z
    .enum(['always', 'existing', 'omitted', 'empty', 'filled', 'exported', 'autoscaled'])
    .default('existing')
    .describe(
      'always; existing: once the live object has a value; omitted: the manifest no longer sets it; ' +
        'empty: the manifest has no real value; filled: it has none and another manager wrote one; exported: the manifest was read from a cluster; ' +
        'autoscaled: an autoscaler targets the live object.',
    ),
  placeholders: z.array(z.string()).optional().describe('Values that count as empty.'),
  except: z.array(z.string()).optional().describe('Values that are always applied.'),
});
export type FieldRule = z.infer<typeof FieldRule>;

/** Says that a field names another object, which orders the two and follows a versioned name. */
export const ReferenceRule = z.strictObject({
  ...rule,
  path: PathPattern.describe('To the string that holds the name.'),
  inPodSpec: z.boolean().optional().describe('The path starts at the pod spec of any workload kind.'),
  target: z.strictObject({ group: z.string(), kind: z.string(), clusterScoped: z.boolean().optional() }),
  namespaceKey: z.string().optional().describe("The name's sibling that holds the namespace."),
  kindKey: z.string().optional().describe("The name's sibling that, if present, must equal the target's kind."),
});
export type ReferenceRule = z.infer<typeof ReferenceRule>;

/** "When this object is `on`, that happens `order` the members of `group` are `their`." */
export const OrderConstraint = z.strictObject({
  on: z.enum(['apply', 'delete']).default('apply'),
  order: z.enum(['before', 'after']),
  their: z.enum(['apply', 'delete']).default('apply'),
  group: z.string(),
});
export type OrderConstraint = z.infer<typeof OrderConstraint>;

/** Group names may hold `{api-group}`, `{kind}`, `{name}`, `{namespace}`, `{crd-group}` and `{crd-kind}`. */
export const OrderRule = z.strictObject({
  ...rule,
  joins: z.array(z.string()).default([]),
  constraints: z.array(OrderConstraint).default([]),
  givesWay: z.boolean().default(false).describe('Drop an edge that would close a cycle, instead of rejecting.'),
  waitFor: z.enum(['ready', 'applied']).default('ready'),
});
export type OrderRule = z.infer<typeof OrderRule>;

export const StatusTest = z.union([
  z.strictObject({ condition: z.string(), status: z.string().default('True') }),
  z.strictObject({
    path: z.string().describe('JSONPath'),
    value: z.string(),
    messagePath: z.string().optional(),
    message: z.string().optional(),
  }),
]);
export type StatusTest = z.infer<typeof StatusTest>;

export const ReadinessTests = z.strictObject({
  ready: z.array(StatusTest).describe('All must hold. With none, the object is ready once applied.'),
  readyOnAny: z.boolean().optional().describe('One of them is enough.'),
  failed: z.array(StatusTest).default([]).describe('One is enough.'),
  requireObservedGeneration: z.boolean().optional(),
});
export type ReadinessTests = z.infer<typeof ReadinessTests>;

export const ReadinessRule = z.strictObject({
  ...rule,
  ...ReadinessTests.shape,
  timeoutSeconds: z.number().positive().optional(),
});
export type ReadinessRule = z.infer<typeof ReadinessRule>;

/** Hides values in diffs and messages. */
export const MaskRule = z.strictObject({ ...rule, paths: z.array(PathPattern).min(1) });
export type MaskRule = z.infer<typeof MaskRule>;

export const Rules = z.strictObject({
  fieldRules: z.array(FieldRule).max(1000).default([]),
  referenceRules: z.array(ReferenceRule).max(1000).default([]),
  orderRules: z.array(OrderRule).max(1000).default([]),
  readinessRules: z.array(ReadinessRule).max(1000).default([]),
  maskRules: z.array(MaskRule).max(1000).default([]),
});
export type Rules = z.infer<typeof Rules>;

export const Config = z
  .strictObject({
    apiVersion: z.literal('slipway/v1'),
    kind: z.literal('Config'),
    metadata: z.looseObject({}).optional(),
    ...Rules.shape,
  })
  .meta({ id: 'Config' });
export type Config = z.infer<typeof Config>;

/** Earlier sets win where only one rule can apply. */
export function mergeRules(...sets: Partial<Rules>[]): Rules {
  return {
    fieldRules: sets.flatMap((set) => set.fieldRules ?? []),
    referenceRules: sets.flatMap((set) => set.referenceRules ?? []),
    orderRules: sets.flatMap((set) => set.orderRules ?? []),
    readinessRules: sets.flatMap((set) => set.readinessRules ?? []),
    maskRules: sets.flatMap((set) => set.maskRules ?? []),
  };
}
