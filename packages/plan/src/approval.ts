import { diffFields } from './diff/fields.ts';
import { digestOf } from './digest.ts';
import type { Step } from './step.ts';

/** Equal for two plans that make the same changes, whatever status, versions and generated values did in between. */
export function changesDigest(steps: Step[]): string {
  const changes = steps
    .filter(({ action }) => action !== 'unchanged')
    .map(({ key, action, write, before, after }) => {
      const overwritten = before && after ? diffFields(before, after).map((field) => [field.path, field.before]) : [];
      return JSON.stringify([key, action, write?.type === 'apply' ? write.digest : write?.live.uid, overwritten]);
    });
  return digestOf(changes.sort());
}
