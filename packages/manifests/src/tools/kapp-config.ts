import {
  type FieldRule,
  type JsonRecord,
  type OrderRule,
  type ReadinessRule,
  type ReferenceRule,
  type Rules,
  stringAt,
  valueAt,
} from '@slipway/contract';
import { z } from 'zod';
import { configFindings, fieldName, type Finding, findingAt } from '../objects/finding.ts';
import { embeddedYaml } from '../text/yaml.ts';
import { changeGroup, changeRule, GROUP_FORM, RULE_FORM } from './kapp-groups.ts';
import { KappMatchers, KappPath, UNSUPPORTED, unsupported } from './kapp-matchers.ts';

const reason = (rule: string): string => `A ${rule} of the bundle's kapp Config.`;
const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .max(1000)
    .nullish()
    .transform((items) => items ?? []);
const parsedBy = <T>(parse: (text: string) => T | undefined, form: string) =>
  z
    .string()
    .refine((text) => parse(text) !== undefined, `expected ${form}`)
    .transform((text) => parse(text)!);

const RebaseRule = z
  .strictObject({
    resourceMatchers: KappMatchers,
    path: KappPath.optional(),
    paths: list(KappPath),
    type: z.enum(['copy', 'remove']).optional(),
    sources: list(z.enum(['new', 'existing'])),
    ytt: unsupported,
  })
  .refine(({ path, paths, type }) => type && (path ?? paths.length > 0), 'expected a type, and a path or paths')
  .transform(({ resourceMatchers: match, path, paths, type, sources }): FieldRule[] => {
    if (type === 'copy' && !sources.includes('existing')) return [];
    const when = type === 'remove' ? 'always' : sources[0] === 'existing' ? 'existing' : 'omitted';
    return [{ reason: reason('rebase rule'), match, paths: path ? [path, ...paths] : paths, when }];
  });

const ConditionMatcher = z.strictObject({
  type: z.string(),
  status: z.string(),
  success: z.boolean().optional(),
  failure: z.boolean().optional(),
  supportsObservedGeneration: z.boolean().optional(),
  unblockChanges: z.literal(false, UNSUPPORTED).optional(),
  timeout: unsupported,
});

const WaitRule = z
  .strictObject({
    resourceMatchers: KappMatchers,
    supportsObservedGeneration: z.boolean().default(false),
    conditionMatchers: list(ConditionMatcher),
    ytt: unsupported,
  })
  .transform(({ resourceMatchers: match, supportsObservedGeneration, conditionMatchers }): ReadinessRule => {
    const tests = (outcome: 'success' | 'failure') =>
      conditionMatchers.filter((matcher) => matcher[outcome]).map(({ type, status }) => ({ condition: type, status }));
    return {
      reason: reason('wait rule'),
      match,
      ready: tests('success'),
      readyOnAny: tests('success').length > 0,
      failed: tests('failure'),
      requireObservedGeneration: supportsObservedGeneration,
    };
  });

const ObjectReference = z.strictObject({
  resourceMatchers: KappMatchers,
  path: KappPath,
  nameKey: z.string().default('name'),
});
const Targets = KappMatchers.transform((match) => match.any ?? [match]).refine(
  (targets) => targets.every(({ group, kind }) => group !== undefined && kind !== undefined),
  `${UNSUPPORTED} unless each matcher names an API group or version, and a kind`,
);

const TemplateRule = z
  .strictObject({
    resourceMatchers: Targets,
    affectedResources: z.strictObject({ objectReferences: list(ObjectReference) }),
  })
  .refine((rule) => rule.resourceMatchers.length <= 20, 'expected at most 20 resourceMatchers')
  .transform(({ resourceMatchers: targets, affectedResources }): ReferenceRule[] =>
    targets.flatMap(({ group, kind }) =>
      affectedResources.objectReferences.map(({ resourceMatchers: match, path, nameKey }) => ({
        reason: reason('template rule'),
        match,
        path: [...path, nameKey],
        target: { group: group!, kind: kind! },
        namespaceKey: 'namespace',
        kindKey: 'kind',
      })),
    ),
  );

const MaskRule = z
  .strictObject({ resourceMatchers: KappMatchers, path: KappPath })
  .transform(({ resourceMatchers: match, path }) => ({ reason: reason('mask rule'), match, paths: [path] }));

const order = { joins: [], constraints: [], givesWay: false, waitFor: 'ready' as const };

const GroupBinding = z
  .strictObject({ resourceMatchers: KappMatchers, name: parsedBy(changeGroup, GROUP_FORM) })
  .transform(({ resourceMatchers: match, name }): OrderRule => ({
    ...order,
    reason: reason('change group'),
    match,
    joins: [name],
  }));

const RuleBinding = z
  .strictObject({
    resourceMatchers: KappMatchers,
    rules: list(parsedBy(changeRule, RULE_FORM)),
    ignoreIfCyclical: z.boolean().default(false),
  })
  .transform(({ resourceMatchers: match, rules: constraints, ignoreIfCyclical: givesWay }): OrderRule => ({
    ...order,
    reason: reason('change rule'),
    match,
    constraints,
    givesWay,
  }));

/** These steer kapp's own labels, diffs and checks, none of which Slipway has. */
const MOOT = [
  'apiVersion',
  'kind',
  'metadata',
  'minimumRequiredVersion',
  'ownershipLabelRules',
  'labelScopingRules',
  'diffAgainstLastAppliedFieldExclusionRules',
  'diffAgainstExistingFieldExclusionRules',
  'preflightRules',
];

const KappConfig = z
  .strictObject({
    ...Object.fromEntries(MOOT.map((field) => [field, z.unknown().optional()])),
    rebaseRules: list(RebaseRule),
    waitRules: list(WaitRule),
    templateRules: list(TemplateRule),
    diffMaskRules: list(MaskRule),
    changeGroupBindings: list(GroupBinding),
    changeRuleBindings: list(RuleBinding),
    additionalLabels: z.record(z.string(), unsupported).nullish(),
  })
  .transform((config): Rules => ({
    fieldRules: config.rebaseRules.flat(),
    readinessRules: config.waitRules,
    referenceRules: config.templateRules.flat(),
    maskRules: config.diffMaskRules,
    orderRules: [...config.changeGroupBindings, ...config.changeRuleBindings],
  }));

interface Translated {
  rules: Rules[];
  findings: Finding[];
}

export function isKappConfig(value: unknown): boolean {
  return stringAt(value, 'apiVersion') === 'kapp.k14s.io/v1alpha1' && stringAt(value, 'kind') === 'Config';
}

export function rulesOfKappConfig(value: unknown): Translated {
  const { data, error } = KappConfig.safeParse(value);
  if (data) return { rules: [data], findings: [] };
  const findings = error.issues.flatMap((issue) =>
    issue.message.startsWith(UNSUPPORTED)
      ? [findingAt('unsupported-annotation', issue.path as Finding['path'], `of a kapp Config ${issue.message}`)]
      : configFindings([issue]),
  );
  return { rules: [], findings };
}

/** Unlike a bare Config, such a ConfigMap is applied too. */
export function rulesOfKappConfigMap(object: JsonRecord, kindKey: string): Translated {
  const labelled =
    kindKey === '/ConfigMap' && valueAt(object, ['metadata', 'labels', 'kapp.k14s.io/config']) !== undefined;
  if (!labelled) return { rules: [], findings: [] };
  const path = ['data', 'config.yml'];
  const config = embeddedYaml(stringAt(object, ...path) ?? '');
  if (!isKappConfig(config))
    return { rules: [], findings: [findingAt('invalid-config', path, 'must hold one kapp Config')] };
  const { rules, findings } = rulesOfKappConfig(config);
  return {
    rules,
    findings: findings.map(({ code, message }) => ({ code, path, message: `In ${fieldName(path)}: ${message}` })),
  };
}
