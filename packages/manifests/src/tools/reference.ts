import { type LooseRef, splitApiVersion } from '@slipway/contract';
import { z } from 'zod';

/** Another object, as annotations that hold YAML name it. */
export const WrittenRef = z
  .object({
    apiVersion: z.string().optional(),
    group: z.string().optional(),
    kind: z.string().min(1),
    namespace: z.string().optional(),
    name: z.string().min(1),
  })
  .transform(({ apiVersion, group, kind, namespace, name }): LooseRef => {
    const known = group ?? (apiVersion && splitApiVersion(apiVersion).group);
    return { ...(known !== undefined && { group: known }), kind, ...(namespace && { namespace }), name };
  });
