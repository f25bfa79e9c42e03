import { setTimeout as delay } from 'node:timers/promises';
import { KubeError, orRefusal, type Written } from '@slipway/cluster';
import { ADMISSION_GROUP, describeRef, errorAbout, recordsAt, type KubeObject, type Located } from '@slipway/contract';
import { explainRefusal, refusalCode, type Desired, type Draft, type Step, type Subject } from '@slipway/plan';
import type { Survey } from './survey.ts';

const WEBHOOK_PATIENCE_SECONDS = 30;
const WEBHOOK_RETRY_MS = 500;
const POD_SECURITY_WARNING = 'would violate PodSecurity';

/** The statuses of a dry run that say something about the object, and so are no fault of the request. */
export const VERDICTS = [403, 404, 409, 422];

/** An existing object on its way through the dry runs. */
export interface Update {
  subject: Subject;
  draft: Draft;
  live: KubeObject;
}

/** Runs a dry run, again while a webhook cannot be reached, unless this very deploy may be what repairs that webhook. */
export async function dryRun<Result>(survey: Survey, request: () => Promise<Result>): Promise<Result | KubeError> {
  const giveUpAt =
    survey.situation.now + Math.min(survey.situation.spec.timeoutSeconds, WEBHOOK_PATIENCE_SECONDS) * 1000;
  for (;;) {
    const result = await orRefusal(request());
    if (!(result instanceof KubeError)) return result;
    if (result.isTransient && !result.failedWebhook) throw result;
    if (!result.failedWebhook || isOwnWebhook(survey, result.failedWebhook) || Date.now() > giveUpAt) return result;
    await delay(WEBHOOK_RETRY_MS, undefined, { signal: survey.signal });
  }
}

export function dryRunApply(
  survey: Survey,
  { resource, ref }: Desired,
  body: KubeObject,
): Promise<Written | KubeError> {
  const address = { resource, name: ref.name, namespace: body.metadata.namespace };
  return dryRun(survey, () => survey.client.apply(address, body, { dryRun: true, expected: VERDICTS }));
}

const ownWebhooks = new WeakMap<Survey, Set<unknown>>();

function isOwnWebhook(survey: Survey, name: string): boolean {
  const namesIn = ({ ref, object }: Desired): unknown[] =>
    ref.group === ADMISSION_GROUP ? recordsAt(object, 'webhooks').map((webhook) => webhook['name']) : [];
  const names = ownWebhooks.get(survey) ?? new Set(survey.desired.values().flatMap(namesIn));
  ownWebhooks.set(survey, names);
  return names.has(name);
}

export function noteMissingNamespace({ findings }: Survey, subject: Located): void {
  const message = `${describeRef(subject.ref)}: the namespace "${subject.ref.namespace}" does not exist, and this deploy does not create it`;
  findings.add(errorAbout('namespace-missing', message, subject));
}

/** Files a refusal where it belongs: a lack of rights goes to the preflight, anything else is a problem. */
export function noteRefusal(survey: Survey, step: Step, subject: Located, refusal: KubeError): void {
  const webhook = refusal.failedWebhook;
  if (refusal.isDenial) {
    // The server's text can list the rules of a role that the identity may not read.
    const [denial] = refusal.message.split(/:?\n/);
    step.access = { ...step.access, dryRun: 'denied', denial };
    step.partlyChecked = 'The identity may not dry-run it yet.';
  } else if (webhook && isOwnWebhook(survey, webhook)) {
    step.partlyChecked = `The bundle's own webhook "${webhook}" does not answer yet.`;
  } else if (refusal.missing === 'namespaces') {
    noteMissingNamespace(survey, subject);
  } else {
    survey.findings.quoteServer('error', refusalCode(refusal), explainRefusal(refusal), subject);
  }
}

/** Passes the server's warnings on, and gives back one about Pod Security, which needs a closer look. */
export function noteWarnings({ findings }: Survey, subject: Located, { warnings }: Written): string | undefined {
  for (const text of warnings) {
    if (!text.startsWith(POD_SECURITY_WARNING)) findings.quoteServer('warning', 'server-warning', text, subject);
  }
  return warnings.find((text) => text.startsWith(POD_SECURITY_WARNING));
}
