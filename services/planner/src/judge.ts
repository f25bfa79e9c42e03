import { isDeepStrictEqual } from 'node:util';
import type { Written } from '@slipway/cluster';
import type { KubeObject } from '@slipway/contract';
import {
  crdKeyOf,
  draftCreation,
  draftUpdate,
  isGuarded,
  isSecret,
  ownershipProblem,
  schemaErrors,
  schemaOf,
  secretChangeProblem,
  orphanedKeysWarning,
  namespaceKeyOf,
  patternsFor,
  settle,
  type Desired,
  type Directory,
  type Draft,
  type Step,
  type Subject,
} from '@slipway/plan';
import { PodSecurity } from './checks/pod-security.ts';
import { CreationTrials } from './creation.ts';
import { resolveMutations } from './mutations.ts';
import { mapPaced } from '@slipway/pipeline';
import { namespaceReader, type NamespaceReader } from './namespaces.ts';
import { forEachPooled } from './pool.ts';
import { servedResource } from './reading.ts';
import type { Survey } from './survey.ts';
import { tracesOn } from './traces.ts';
import { noteMissingNamespace, noteWarnings } from './trial.ts';
import { tryUpdate } from './update.ts';

type Unread = Omit<Subject, 'live'>;

/** Decides the step of each declared object, asking the server only about those that may have changed. */
export class Judge {
  readonly #survey: Survey;
  readonly #directory: () => Directory;
  readonly #creations: CreationTrials;
  readonly #podSecurity: PodSecurity;
  readonly #namespaces: NamespaceReader;
  readonly #keepsSchema = new Map<string, boolean>();

  constructor(survey: Survey, directory: () => Directory) {
    this.#survey = survey;
    this.#directory = directory;
    this.#creations = new CreationTrials(survey);
    this.#namespaces = namespaceReader(survey.client);
    this.#podSecurity = new PodSecurity(survey, this.#namespaces);
  }

  async decideAll(subjects: Unread[]): Promise<void> {
    const { steps, live, situation, findings } = this.#survey;
    const open: Unread[] = [];
    await mapPaced(subjects, (subject) => {
      const settled = settle({ ...subject, live: live.get(subject.desired.key) }, situation);
      if (settled) steps.set(subject.desired.key, settled.step);
      else open.push(subject);
      findings.add(settled?.warning);
    });
    await forEachPooled(open, async (subject) => void steps.set(subject.desired.key, await this.#decide(subject)));
  }

  async #decide(unread: Unread): Promise<Step> {
    const survey = this.#survey;
    const { key, ref, resource, source, directives } = unread.desired;
    const mutated = directives.mutations && (await resolveMutations(survey, unread.desired, this.#directory()));
    const subject: Subject = {
      ...unread,
      desired: mutated?.desired ?? unread.desired,
      live: await survey.live.whole(key, servedResource(unread.desired, survey.catalog) ?? resource),
    };
    const live = subject.live.state === 'present' ? subject.live.object : undefined;
    const traces = live && tracesOn(live, ref);
    const refused = traces && ownershipProblem(subject, live, traces, survey.situation);
    if (refused) {
      survey.findings.add(refused);
      return { key, source, action: 'skipped' };
    }
    if (live) survey.findings.noteSecrets({ ref, object: live }, survey.situation.rules.maskRules);
    const draft = traces
      ? draftUpdate(subject, live, traces, survey.situation)
      : draftCreation(subject, survey.situation);
    draft.step.write.deleteOn = this.#cleanUp(subject.desired);
    const masks = patternsFor(subject.desired, [...survey.situation.rules.maskRules, ...(mutated?.maskRules ?? [])]);
    if (masks.length > 0 && !isSecret(ref)) draft.step.entry.masks = masks;
    if (mutated && mutated.pending.length > 0) draft.step.write.mutations = mutated.pending;
    const step = await this.#try(subject, draft, live);
    if (live && !draft.marked && isSecret(ref))
      survey.findings.add(
        secretChangeProblem(subject, step, survey.situation),
        orphanedKeysWarning(subject, draft, live),
      );
    return { ...step, notes: step.notes?.length ? step.notes : undefined };
  }

  async #try(subject: Subject, draft: Draft, live: KubeObject | undefined): Promise<Step> {
    const survey = this.#survey;
    const { desired } = subject;
    const { step } = draft;
    if (subject.live.state === 'denied')
      return { ...step, partlyChecked: 'The identity may not read it, so it got no dry run.' };
    // Of a malformed Secret the server could only say that the values which stand in for the real ones do not fit its type.
    if (isSecret(desired.ref) && desired.problems.some(({ code }) => code === 'invalid-field')) return step;
    if (step.write.mutations)
      return this.#untried(desired, {
        ...step,
        partlyChecked: 'Part of it is known only once another object is ready.',
      });
    const schemaIsNew = this.#checkAgainstBundledSchema(desired, draft);
    if (schemaIsNew && !live) return this.#untried(desired, step);
    const level = this.#podSecurity.prepare(desired);
    let tried: { step: Step; answer?: Written | undefined };
    if (live) tried = await tryUpdate(survey, { subject, draft, live }, schemaIsNew);
    else tried = { answer: await this.#creations.run(desired, draft), step };
    if (tried.answer && survey.mutationSources.has(desired.key)) survey.predictions.set(desired.key, tried.answer);
    const warning = tried.answer && noteWarnings(survey, desired, tried.answer);
    await this.#podSecurity.check(desired, tried.step, await level, { warning, asked: tried.answer !== undefined });
    return tried.step;
  }

  /** With no dry run to say so, a missing namespace has to be looked for. */
  async #untried(desired: Desired, step: Step): Promise<Step> {
    const { namespace } = desired.ref;
    if (!namespace || this.#survey.desired.has(namespaceKeyOf(desired.ref) ?? '')) return step;
    if ((await this.#namespaces(namespace)).state === 'missing') noteMissingNamespace(this.#survey, desired);
    return step;
  }

  #definitionKeepsSchema(key: string): boolean {
    const { write, before, after } = this.#survey.steps.get(key) ?? {};
    const keeps =
      this.#keepsSchema.get(key) ??
      (!write || (before !== undefined && isDeepStrictEqual(before['spec'], after?.['spec'])));
    this.#keepsSchema.set(key, keeps);
    return keeps;
  }

  /** The server knows only the old schema of a kind whose definition is new or changes. */
  #checkAgainstBundledSchema(desired: Desired, { step }: Draft): boolean {
    const { crd, resource } = desired;
    if (!crd || (this.#definitionKeepsSchema(crdKeyOf(resource)) && servedResource(desired, this.#survey.catalog)))
      return false;
    const schema = schemaOf(crd, resource.version);
    const errors = schema ? schemaErrors(schema, desired.object) : [];
    // On an update the server lets invalid fields pass that have not changed, so only its dry run can condemn one.
    const isSure = !step.write.live || errors.some((text) => text.includes('is not a field of'));
    if (errors.length > 0)
      this.#survey.findings.quoteServer(
        isSure ? 'error' : 'warning',
        'invalid-object',
        errors.slice(0, 20).join('; '),
        desired,
      );
    step.partlyChecked =
      'Its definition comes in the same deploy, so it was checked against that schema, without CEL rules or admission.';
    return true;
  }

  /** A deleted app keeps no inventory, so nothing could remove its hooks later. */
  #cleanUp({ ref, directives: { hook, keep } }: Desired): ('succeeded' | 'failed')[] | undefined {
    // Without a wait nobody knows how a hook ends, so it stays.
    if (!hook || keep || isGuarded(ref) || !this.#survey.situation.spec.wait) return undefined;
    return this.#survey.situation.spec.operation === 'delete' ? ['succeeded', ...hook.deleteOn] : hook.deleteOn;
  }
}
