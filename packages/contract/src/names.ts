import { z } from 'zod';

/** Tenants, apps and clusters. Such a name is safe as it is in a label value, a selector, a URL and a Redis key. */
export const Name = z
  .string()
  .regex(
    /^[a-z0-9]([-a-z0-9.]{0,61}[a-z0-9])?$/,
    'use 1 to 63 lower-case letters, digits, "-" or ".", starting and ending with a letter or digit',
  );

export const NamespaceName = z
  .string()
  .regex(
    /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/,
    'use 1 to 63 lower-case letters, digits or "-", starting and ending with a letter or digit',
  );

export const ServiceAccountName = z
  .string()
  .regex(/^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$/, 'use the name of a ServiceAccount in the namespace');

export const NamePattern = z.string().regex(/^(?!$)[-a-z0-9.]{0,253}\*?$/, 'use a name, or a prefix ending in "*"');

export function matchesPattern(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name));
}
