import { type Matcher, splitApiVersion } from '@slipway/contract';
import { z } from 'zod';

/** Marks a field of kapp's that Slipway refuses, because ignoring it would change the meaning. */
export const UNSUPPORTED = 'is not supported';
export const unsupported = z.never({ error: UNSUPPORTED }).optional();

const Step = z.preprocess(
  (step) => (typeof step === 'string' ? { key: step } : step),
  z
    .strictObject({
      key: z.string().optional(),
      index: z.int().min(0).optional(),
      allIndexes: z.literal(true).optional(),
      regex: unsupported,
    })
    .refine((step) => Object.keys(step).length === 1, 'expected a key, {index} or {allIndexes}')
    .transform(({ key, index }) => key ?? index ?? '*'),
);

export const KappPath = z.array(Step).min(1);

const text = z.string().default('');
const as = <Shape extends z.ZodRawShape>(shape: Shape, convert: (value: z.output<z.ZodObject<Shape>>) => Matcher) =>
  z.strictObject(shape).transform(convert).optional();

const KappMatcher: z.ZodType<Matcher> = z.lazy(() =>
  z
    .strictObject({
      allMatcher: as({}, () => ({})),
      anyMatcher: as({ matchers: z.array(KappMatcher) }, ({ matchers }) => ({ any: matchers })),
      andMatcher: as({ matchers: z.array(KappMatcher) }, ({ matchers }) => ({ all: matchers })),
      notMatcher: as({ matcher: KappMatcher }, ({ matcher }) => ({ not: matcher })),
      apiGroupKindMatcher: as({ apiGroup: text, kind: z.string() }, ({ apiGroup, kind }) => ({
        group: apiGroup,
        kind,
      })),
      apiVersionKindMatcher: as({ apiVersion: z.string(), kind: z.string() }, ({ apiVersion, kind }) => ({
        ...splitApiVersion(apiVersion),
        kind,
      })),
      kindNamespaceNameMatcher: as({ kind: z.string(), namespace: text, name: z.string() }, (matcher) => matcher),
      hasAnnotationMatcher: as({ keys: z.array(z.string()) }, ({ keys }) => ({
        all: keys.map((key) => ({ hasAnnotation: key })),
      })),
      hasNamespaceMatcher: as({ names: z.array(z.string()).default([]) }, ({ names }) =>
        names.length > 0 ? { any: names.map((namespace) => ({ namespace })) } : { not: { namespace: '' } },
      ),
      customResourceMatcher: as({}, () => ({ custom: true })),
      emptyFieldMatcher: as({ path: KappPath }, ({ path }) => ({ emptyField: path })),
    })
    .refine((matchers) => Object.keys(matchers).length === 1, 'expected exactly one matcher')
    .transform((matchers) => Object.values(matchers)[0]!),
);

/** One of them must fit, so an empty list matches nothing. */
export const KappMatchers = z
  .array(KappMatcher)
  .default([])
  .transform((any): Matcher => (any.length === 1 ? any[0]! : { any }));
