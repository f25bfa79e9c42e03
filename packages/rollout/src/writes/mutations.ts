import type { KubeClient } from '@slipway/cluster';
import { refOfKey, type KubeObject } from '@slipway/contract';
import { describeKey, InvalidMutation, mutate, type ApplyWrite } from '@slipway/plan';
import { StepFailure } from '../scene.ts';

/** The body, with the values that were not known when it was planned. */
export async function withMutations({ body, mutations = [] }: ApplyWrite, client: KubeClient): Promise<KubeObject> {
  let object = body;
  for (const { source, resource, ...mutation } of mutations) {
    const from = await client.read({ resource, ...refOfKey(source) });
    try {
      if (!from) throw new InvalidMutation('it is gone');
      object = mutate(object, from, mutation);
    } catch (error) {
      if (!(error instanceof InvalidMutation)) throw error;
      throw new StepFailure('invalid-mutation', `apply-time-mutation from ${describeKey(source)}: ${error.message}`);
    }
  }
  return object;
}
