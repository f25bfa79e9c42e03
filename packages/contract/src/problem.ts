import { z } from 'zod';

export const ObjectRef = z
  .object({ group: z.string(), kind: z.string(), namespace: z.string().optional(), name: z.string() })
  .meta({ id: 'ObjectRef' });
export type ObjectRef = z.infer<typeof ObjectRef>;

export const Source = z.object({ path: z.string(), line: z.int() }).meta({ id: 'Source' });
export type Source = z.infer<typeof Source>;

/** Programs branch on these, so a code never changes its meaning. */
export const ProblemCode = z.enum([
  // Input
  'syntax',
  'missing-field',
  'invalid-field',
  'limit-exceeded',
  'empty-input',
  'file-skipped',
  'invalid-config',
  'invalid-annotation',
  'unsupported-annotation',
  // Validation
  'unknown-kind',
  'unserved-version',
  'api-unavailable',
  'duplicate-object',
  'dependency-missing',
  'dependency-cycle',
  'dependency-skipped',
  'out-of-scope',
  'tenant-limit',
  'app-bound-elsewhere',
  'namespace-missing',
  'owned-elsewhere',
  'invalid-object',
  'admission-denied',
  'immutable-field',
  'invalid-mutation',
  'quota-exceeded',
  'pod-security',
  'crd-upgrade',
  'dangling-reference',
  'server-warning',
  'stale-config',
  'blocked-rollout',
  'secret-change-unconfirmed',
  'takeover-incomplete',
  // Pruning
  'delete-unconfirmed',
  'mass-prune',
  'prune-held',
  // Permissions
  'missing-permissions',
  'forbidden',
  'self-lockout',
  'service-account-missing',
  'review-failed',
  // Rollout
  'plan-changed',
  'revision-missing',
  'apply-failed',
  'delete-failed',
  'webhook-unavailable',
  'rollout-failed',
  'timeout',
  'unverified',
  'cancelled',
  'cluster-unreachable',
  'internal-error',
]);
export type ProblemCode = z.infer<typeof ProblemCode>;

export const Diagnosis = z
  .object({
    conditions: z.array(z.string()),
    events: z.array(z.string()),
    containers: z.array(z.string()),
    logs: z
      .array(z.object({ pod: z.string(), container: z.string(), tail: z.string() }))
      .optional()
      .describe('Left out for read tokens.'),
  })
  .meta({ id: 'Diagnosis' });
export type Diagnosis = z.infer<typeof Diagnosis>;

export const Problem = z
  .object({
    code: ProblemCode,
    severity: z.enum(['error', 'warning']),
    message: z.string(),
    objects: z.array(ObjectRef),
    source: Source.optional(),
    diagnosis: Diagnosis.optional(),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof Problem>;

/** An object with the place where it was written, if it was. */
export interface Located {
  ref: ObjectRef;
  source?: Source | undefined;
}

export function errorAbout(code: ProblemCode, message: string, ...subjects: Located[]): Problem {
  const source = subjects[0]?.source;
  return { code, severity: 'error', message, objects: subjects.map(({ ref }) => ref), ...(source && { source }) };
}

export function warningAbout(code: ProblemCode, message: string, ...subjects: Located[]): Problem {
  return { ...errorAbout(code, message, ...subjects), severity: 'warning' };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** RFC 9457: the body of every HTTP error. */
export const HttpProblem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  })
  .meta({ id: 'HttpProblem' });
export type HttpProblem = z.infer<typeof HttpProblem>;
