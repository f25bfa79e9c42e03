import {
  CRD_KIND,
  type Directives,
  type Manifest,
  type Matcher,
  type ReadinessTests,
  recordAt,
  recordsAt,
  stringAt,
} from '@slipway/contract';
import { z } from 'zod';
import { generatedName } from '../objects/identity.ts';
import { embeddedYaml } from '../text/yaml.ts';
import { isoDuration, percentage } from './quantities.ts';
import type { Subject } from './subject.ts';

const PREFIX = 'krane.shopify.io/';

export function translateKrane(subject: Subject): void {
  const timeoutSeconds = readTimeout(subject, 'timeout-override');
  if (timeoutSeconds) subject.set({ timeoutSeconds });
  subject.set(subject.read(`${PREFIX}required-rollout`, requiredRollout, 'full, none, maxUnavailable or a percentage'));
  // krane never prunes what it did not apply.
  if (subject.has(`${PREFIX}deploy-method-override`)) subject.set({ keep: true });
  subject.choose(`${PREFIX}deploy-method-override`, {
    create: { createOnly: true },
    replace: {},
    'replace-force': { replace: 'always' },
  });
  if (subject.kindKey === '/Service' && subject.word(`${PREFIX}skip-endpoint-validation`) === 'true')
    subject.set({ noWait: true });
  if (subject.kindKey === '/Pod' && generatedName(subject.object) !== undefined && isOrdinary(subject.directives))
    subject.set({ task: true });
  if (subject.kindKey === CRD_KIND) translateCrd(subject);
}

/** In a bundle that was written for krane, a bare Pod that can finish is a task. */
export function withKraneTasks(manifests: Manifest[]): Manifest[] {
  const usesKrane = ({ object }: Manifest): boolean =>
    Object.keys(recordAt(object, 'metadata', 'annotations')).some((key) => key.startsWith(PREFIX));
  if (!manifests.some(couldBeTask) || !manifests.some(usesKrane)) return manifests;
  return manifests.map((manifest) =>
    couldBeTask(manifest) ? { ...manifest, directives: { ...manifest.directives, task: true } } : manifest,
  );
}

function couldBeTask({ object, directives }: Manifest): boolean {
  if (object.kind !== 'Pod' || object.apiVersion !== 'v1' || !isOrdinary(directives)) return false;
  const finishes = ['Never', 'OnFailure'].includes(stringAt(object, 'spec', 'restartPolicy') ?? '');
  return finishes && recordsAt(object, 'metadata', 'ownerReferences').length === 0;
}

function isOrdinary({ hook, presence }: Directives): boolean {
  return !hook && !presence;
}

function readTimeout(subject: Subject, name: string): number | undefined {
  const withinADay = (text: string): number | undefined => {
    const seconds = isoDuration(text);
    return seconds && seconds <= 86_400 ? seconds : undefined;
  };
  return subject.read(PREFIX + name, withinADay, 'a duration above zero and at most 24h, such as 45s or PT3M');
}

function requiredRollout(text: string): Directives | undefined {
  if (text === 'full') return {};
  if (text === 'none') return { noWait: true };
  const minAvailable = text === 'maxUnavailable' ? 'max-unavailable' : percentage(text);
  return minAvailable && { minAvailable };
}

function translateCrd(subject: Subject): void {
  const group = stringAt(subject.object, 'spec', 'group');
  const kind = stringAt(subject.object, 'spec', 'names', 'kind');
  const form = '"true", or JSON with success_conditions and failure_conditions';
  const tests = subject.read(`${PREFIX}instance-rollout-conditions`, rolloutConditions, form);
  const timeoutSeconds = readTimeout(subject, 'instance-timeout');
  if (!group || !kind) return;
  const reason = `The CustomResourceDefinition of ${kind} asks for it in krane's annotations.`;
  const match = { group, kind };
  if (tests || timeoutSeconds) {
    const rule = { reason, match, ready: [], failed: [], ...tests, ...(timeoutSeconds && { timeoutSeconds }) };
    subject.rules.push({ readinessRules: [rule] });
  }
  if (subject.word(`${PREFIX}predeployed`) === 'true') predeploy(subject, match, reason);
}

function predeploy(subject: Subject, match: Matcher, reason: string): void {
  const group = `${PREFIX}predeployed-${match.group}-${match.kind}`;
  const rule = { reason, joins: [], constraints: [], givesWay: true, waitFor: 'ready' as const };
  subject.rules.push({
    orderRules: [
      { ...rule, match, joins: [group] },
      { ...rule, match: { runsPods: true }, constraints: [{ on: 'apply', order: 'after', their: 'apply', group }] },
    ],
  });
}

const test = { path: z.string().min(1), value: z.union([z.string(), z.number(), z.boolean()]).transform(String) };
const Conditions = z.object({
  success_conditions: z.array(z.object(test)).min(1),
  failure_conditions: z
    .array(z.object({ ...test, error_msg_path: z.string().optional(), custom_error_msg: z.string().optional() }))
    .default([]),
});

function rolloutConditions(text: string): ReadinessTests | undefined {
  if (text.trim().toLowerCase() === 'true') {
    const [ready, failed] = [[{ condition: 'Ready', status: 'True' }], [{ condition: 'Failed', status: 'True' }]];
    return { ready, failed, requireObservedGeneration: true };
  }
  const { data } = Conditions.safeParse(embeddedYaml(text));
  if (!data) return undefined;
  const failed = data.failure_conditions.map(
    ({ path, value, error_msg_path: messagePath, custom_error_msg: message }) => ({
      path,
      value,
      ...(messagePath && { messagePath }),
      ...(message && { message }),
    }),
  );
  return { ready: data.success_conditions, failed, requireObservedGeneration: true };
}
