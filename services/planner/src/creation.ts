import { KubeError, type Written } from '@slipway/cluster';
import { kindKey, namespaceKey, RBAC_GROUP, refOfKey, type KubeObject } from '@slipway/contract';
import {
  CREATE_ONLY,
  explainRefusal,
  isInvalidAnywhere,
  namespaceKeyOf,
  withValue,
  type Desired,
  type Draft,
} from '@slipway/plan';
import { awaitedPolicy } from './policies.ts';
import { isNew, type Survey } from './survey.ts';
import { dryRunApply, noteRefusal, noteWarnings } from './trial.ts';

/** Every authenticated identity holds this role's rules, and so may bind it. */
const STAND_IN_ROLE = { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name: 'system:basic-user' };
const NEEDS_NEW = 'It needs an object that this deploy creates.';

/** Dry-runs new objects, also those that the server would refuse for lack of something that the deploy brings. */
export class CreationTrials {
  readonly #survey: Survey;
  /** By namespace, the dry run of one binding to a new role. It passes only for an identity that has `bind`. */
  readonly #probes = new Map<string | undefined, Promise<Written | KubeError>>();

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  /** Gives the server's answer if the object itself was tried and passed. */
  async run(desired: Desired, draft: Draft): Promise<Written | undefined> {
    const survey = this.#survey;
    const { step } = draft;
    const trial = this.#withoutNewLookups(desired, draft);
    const roleIsNew = desired.references.some(({ key, path }) => path[0] === 'roleRef' && isNew(survey, key));
    const stoodIn = roleIsNew ? withValue(trial, ['roleRef'], STAND_IN_ROLE) : trial;
    if (isNew(survey, namespaceKeyOf(desired.ref))) return this.#tryElsewhere(desired, step, stoodIn);
    if (roleIsNew && !(await this.#mayBindUnseen(desired, step, trial, stoodIn))) return undefined;
    const result = await dryRunApply(survey, desired, trial);
    if (!(result instanceof KubeError)) {
      step.access = { ...step.access, dryRun: 'allowed' };
      return result;
    }
    if (result.missing === 'namespaces' && survey.desired.has(namespaceKeyOf(desired.ref) ?? ''))
      return this.#tryElsewhere(desired, step, stoodIn);
    const awaited = awaitedPolicy(survey, desired, result);
    if (roleIsNew && result.status === 404) step.partlyChecked = 'Its role is new.';
    else if (awaited) step.partlyChecked = awaited;
    else if (this.#awaitsBundle(desired, step, result)) step.partlyChecked = NEEDS_NEW;
    else noteRefusal(survey, step, desired, result);
    return undefined;
  }

  /** Admission looks up a Pod's ServiceAccount and classes before the Pod is validated. */
  #withoutNewLookups({ ref, references }: Desired, { step, trial }: Draft): KubeObject {
    if (kindKey(ref) !== '/Pod') return trial;
    const elsewhere = isNew(this.#survey, namespaceKeyOf(ref));
    const lookups = references.filter(({ key, path }) => path.length === 2 && (elsewhere || isNew(this.#survey, key)));
    if (lookups.length > 0) step.partlyChecked = NEEDS_NEW;
    return lookups.reduce((pod, { path }) => withValue(pod, path, undefined), trial);
  }

  /** A Pod that was tried without its ServiceAccount gets `default`, which a young namespace may still lack. */
  #awaitsBundle({ references }: Desired, step: Draft['step'], { status, message }: KubeError): boolean {
    if (status !== 403 || !/not found|was found/.test(message)) return false;
    return (
      (step.partlyChecked === NEEDS_NEW && message.includes('serviceaccount "default"')) ||
      references.some(({ key }) => isNew(this.#survey, key) && message.includes(refOfKey(key).name))
    );
  }

  async #mayBindUnseen(
    desired: Desired,
    step: Draft['step'],
    trial: KubeObject,
    stoodIn: KubeObject,
  ): Promise<boolean> {
    const probe = this.#probes.get(desired.ref.namespace) ?? dryRunApply(this.#survey, desired, trial);
    this.#probes.set(desired.ref.namespace, probe);
    const [probed, result] = await Promise.all([probe, dryRunApply(this.#survey, desired, stoodIn)]);
    if (!(probed instanceof KubeError) || probed.status !== 404) return true;
    step.partlyChecked = 'Its role is new, so the server checked it with another role in its place.';
    if (!(result instanceof KubeError) || result.isDenial) return false;
    // A policy may object to the stand-in alone, so only one that does not mention the role counts.
    if (isInvalidAnywhere(result) || !/role ?ref|system:basic-user|cluster ?role/i.test(result.message))
      noteRefusal(this.#survey, step, desired, result);
    return false;
  }

  /** In a namespace that exists. Only what is wrong with the object itself carries over, not that namespace's policies. */
  async #tryElsewhere(desired: Desired, step: Draft['step'], trial: KubeObject): Promise<undefined> {
    const survey = this.#survey;
    const home = survey.situation.spec.namespace;
    const tryIn = (namespace: string): Promise<Written | KubeError> =>
      dryRunApply(survey, desired, {
        ...trial,
        metadata: { ...trial.metadata, namespace, ...CREATE_ONLY },
      });
    let namespace = isNew(survey, namespaceKey(home)) || desired.ref.namespace === home ? 'default' : home;
    let result = await tryIn(namespace);
    if (result instanceof KubeError && result.missing === 'namespaces') result = await tryIn((namespace = 'default'));
    step.partlyChecked = "Its namespace is new, so that namespace's policies could not be checked.";
    if (!(result instanceof KubeError)) return void noteWarnings(survey, desired, result);
    if (isInvalidAnywhere(result))
      survey.findings.quoteServer('error', 'invalid-object', explainRefusal(result), desired);
    else if (result.status === 409)
      await this.#tryByCreating(desired, { ...trial, metadata: { ...trial.metadata, namespace } });
    else if (result.isDenial)
      survey.findings.notMade(
        'validation in a new namespace',
        `the identity may not create this kind in "${namespace}"`,
        desired.ref,
      );
    return undefined;
  }

  /** The name is taken there. A create is validated before its name is looked up. */
  async #tryByCreating(desired: Desired, body: KubeObject): Promise<void> {
    const { client, findings } = this.#survey;
    const collection = { resource: desired.resource, namespace: body.metadata.namespace };
    await client.create(collection, body, { dryRun: true, expected: [403, 409] }).catch((error: unknown) => {
      if (!(error instanceof KubeError)) throw error;
      if (error.status === 422 && isInvalidAnywhere(error))
        findings.quoteServer('error', 'invalid-object', explainRefusal(error), desired);
    });
  }
}
