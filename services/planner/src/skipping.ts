import type { Edge } from '@slipway/contract';
import { baseKeyOf, crdKeyOf, invalidKeys, namespaceKeyOf, spreadSkips } from '@slipway/plan';
import type { Reading } from './reading.ts';

/** Turns the steps of invalid objects, and of all that goes with them, into skips. Gives their keys. */
export function skipInvalid(reading: Reading, edges: Edge[]): Set<string> {
  const { findings, steps, desired } = reading.survey;
  const invalid = invalidKeys(findings.problems);
  if (invalid.size === 0) return invalid;
  // What is wrong with a manifest is said of the name that it has there, not of its version's.
  for (const { key, content } of desired.values()) if (content && invalid.has(baseKeyOf(key) ?? '')) invalid.add(key);
  const declared = [...desired.values(), ...reading.refused];
  const { skipped, problems } = spreadSkips(invalid, declared, [...edges, ...edgesToRefused(reading)]);
  findings.addAll(problems);
  for (const key of skipped) {
    const step = steps.get(key);
    if (step) steps.set(key, { key, source: step.source, action: 'skipped' });
  }
  return skipped;
}

/** A refused object is in no graph, but what needs it must not go ahead without it. */
function edgesToRefused({ survey, refused, dependencies }: Reading): Edge[] {
  const keys = new Set(refused.map(({ key }) => key));
  return [...survey.desired.values()].flatMap(({ key: to, references, ref, resource }) =>
    [
      ...references.map(({ key }) => key),
      ...(dependencies.get(to) ?? []),
      namespaceKeyOf(ref) ?? '',
      crdKeyOf(resource),
    ]
      .filter((from) => keys.has(from))
      .map((from) => ({ from, to, reason: '', waitFor: 'applied' as const })),
  );
}
