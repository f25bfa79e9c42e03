import type { FieldPath, ProblemCode } from '@slipway/contract';
import type { z } from 'zod';

/** A problem that knows its field but not yet its file. The message may hold keys, never values. */
export interface Finding {
  code: ProblemCode;
  message: string;
  path: FieldPath;
  severity?: 'warning';
}

export function fieldName(path: Readonly<FieldPath>): string {
  const steps = path.map((step) =>
    typeof step === 'string' && /^\w{1,64}$/.test(step) ? `.${step}` : `[${JSON.stringify(shorten(step))}]`,
  );
  return steps.join('').replace(/^\./, '');
}

function shorten(step: string | number): string | number {
  return typeof step === 'string' && step.length > 120 ? `${step.slice(0, 120)}…` : step;
}

export function findingAt(code: ProblemCode, path: FieldPath, complaint: string): Finding {
  return { code, path, message: `${fieldName(path)} ${complaint}.` };
}

export function configFindings(issues: z.core.$ZodIssue[]): Finding[] {
  return issues.flatMap((issue) => {
    const path = issue.path as FieldPath;
    return issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => findingAt('invalid-config', [...path, key], 'is not a known field of a Config'))
      : [findingAt('invalid-config', path, `is not valid in a Config: ${issue.message}`)];
  });
}
