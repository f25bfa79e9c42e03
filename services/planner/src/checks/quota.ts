import { RESOURCES } from '@slipway/cluster';
import {
  kindKey,
  namespaceKey,
  objectKey,
  POD_SPEC_PATHS,
  refOf,
  type KubeObject,
  type ObjectRef,
  type Problem,
  type Resource,
} from '@slipway/contract';
import { isNew, memoized, type Survey } from '../survey.ts';
import { quotaOverruns, type Desired, type QuotaChange } from '@slipway/plan';

/** Each object passes its own dry run under a quota that they overrun together. */
export class Quotas {
  /** Undefined if the identity may not list them. */
  readonly liveRanges: (namespace: string) => Promise<KubeObject[] | undefined>;
  readonly #survey: Survey;
  readonly #liveQuotas: (namespace: string) => Promise<KubeObject[] | undefined>;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#liveQuotas = memoized((namespace) => this.#list(RESOURCES.quotas, namespace));
    this.liveRanges = memoized((namespace) => this.#list(RESOURCES.limitRanges, namespace));
  }

  /** Starts reading what an object will be held to, beside the dry runs. */
  prepare(ref: ObjectRef): void {
    if (!ref.namespace) return;
    this.#liveQuotas(ref.namespace).catch(() => {});
    if (POD_SPEC_PATHS.has(kindKey(ref))) this.liveRanges(ref.namespace).catch(() => {});
  }

  async check(): Promise<void> {
    const { desired, steps } = this.#survey;
    const written = [...desired.values()].filter(({ key, ref }) => ref.namespace && steps.get(key)?.write);
    await Promise.all(
      [...Map.groupBy(written, ({ ref }) => ref.namespace ?? '')].map(([namespace, items]) =>
        this.#checkNamespace(namespace, items),
      ),
    );
  }

  async #checkNamespace(namespace: string, written: Desired[]): Promise<void> {
    const { findings, live, steps } = this.#survey;
    const liveQuotas = await this.#liveQuotas(namespace);
    if (!liveQuotas) findings.notMade('resource quotas', `the identity may not list resourcequotas in "${namespace}"`);
    const quotas = asPlanned(liveQuotas ?? [], written, RESOURCES.quotas);
    if (quotas.length === 0) return;
    const hasClaimTemplates = written.some(({ ref }) => ref.kind === 'StatefulSet');
    const [ranges, claims] = await Promise.all([
      this.liveRanges(namespace),
      hasClaimTemplates ? this.#list(RESOURCES.claims, namespace) : [],
    ]);
    const changes = written.map(({ key, ref, source, resource, object }): QuotaChange => {
      const after = (steps.get(key)?.action === 'replace' ? undefined : steps.get(key)?.after) ?? object;
      return { ref, source, plural: resource.plural, before: live.object(key), after: after as KubeObject };
    });
    const limitRanges = asPlanned(ranges ?? [], written, RESOURCES.limitRanges);
    const problems = quotas.flatMap((quota) =>
      quotaOverruns(
        quota,
        limitRanges,
        changes,
        claims?.map(({ metadata }) => metadata.name),
      ),
    );
    // Unseen defaults may supply an amount that a pod leaves out, and unseen claims may exist already.
    const isUnsure = ({ message }: Problem): boolean =>
      (!ranges && /LimitRange/.test(message)) || (!claims && /storage|claims/.test(message));
    if (problems.some(isUnsure))
      findings.notMade(
        'resource quotas',
        `the identity may not list limitranges or persistentvolumeclaims in "${namespace}"`,
      );
    findings.addAll(problems.map((problem) => (isUnsure(problem) ? { ...problem, severity: 'warning' } : problem)));
  }

  async #list(resource: Resource, namespace: string): Promise<KubeObject[] | undefined> {
    if (isNew(this.#survey, namespaceKey(namespace))) return [];
    return (await this.#survey.client.list({ resource, namespace }, { metadataOnly: resource === RESOURCES.claims }))
      ?.items;
  }
}

/** The live objects of a kind, with the bundle's in their place. */
export function asPlanned(live: KubeObject[], written: Desired[], resource: Resource): KubeObject[] {
  const objects = new Map(live.map((object) => [objectKey(refOf(object)), object]));
  for (const { key, ref, object } of written) {
    if (kindKey(ref) === kindKey(resource)) objects.set(key, { ...object, status: objects.get(key)?.['status'] });
  }
  return [...objects.values()];
}
