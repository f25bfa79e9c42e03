import { KubeError, orRefusal, RESOURCES } from '@slipway/cluster';
import {
  describeRef,
  errorAbout,
  kindKey,
  POD_SPEC_PATHS,
  recordAt,
  valueAt,
  type KubeObject,
} from '@slipway/contract';
import { namespaceKeyOf, podSecurityViolations, type Desired, type Step } from '@slipway/plan';
import { memoized, type Survey } from '../survey.ts';

const LABEL = 'pod-security.kubernetes.io';

interface Policy {
  labels: Record<string, string | undefined>;
  /** The server will judge by these labels, but does not have them yet. */
  isNew: boolean;
}

/** A workload passes its own dry run even where its pods will be refused. At most the server warns. */
export class PodSecurity {
  readonly #survey: Survey;
  readonly #policyOf: (namespace: string) => Promise<Policy | undefined>;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#policyOf = memoized((namespace) => this.#load(namespace));
  }

  /** Starts reading the namespace, beside the workload's dry run. Undefined if it may not be read. */
  prepare({ ref }: Desired): Promise<Policy | undefined> | undefined {
    const policy = POD_SPEC_PATHS.has(kindKey(ref)) ? this.#policyOf(ref.namespace ?? '') : undefined;
    policy?.catch(() => {});
    return policy;
  }

  async check(
    desired: Desired,
    step: Step,
    policy: Policy | undefined,
    { warning, asked }: { warning: string | undefined; asked: boolean },
  ): Promise<void> {
    const { findings } = this.#survey;
    if (!step.write || !POD_SPEC_PATHS.has(kindKey(desired.ref)) || (desired.ref.kind === 'Pod' && !policy?.isNew))
      return;
    const level = policy?.labels[`${LABEL}/enforce`];
    if (policy && (level === 'baseline' || level === 'restricted')) {
      // Unless told otherwise the server warns at the enforced level, so its silence means an exemption.
      const exempt = asked && !warning && !policy.isNew && !policy.labels[`${LABEL}/warn`];
      const violations = exempt
        ? []
        : podSecurityViolations(level, policy.labels[`${LABEL}/enforce-version`] ?? 'latest', desired.object);
      const message = `${describeRef(desired.ref)}: its pods would be refused, as the namespace enforces Pod Security "${level}": ${violations.join('; ')}`;
      if (violations.length > 0) return findings.add(errorAbout('pod-security', message, desired));
    }
    if (!warning) return;
    // The warning may come from a level that only warns, or from a default of the cluster that no label shows.
    const pod = await this.#tryPod(desired);
    if (pod?.message.includes('violates PodSecurity'))
      return findings.quoteServer('error', 'pod-security', `its pods ${warning}`, desired);
    findings.quoteServer('warning', 'pod-security', `its pods ${warning}`, desired);
    if (!policy && pod?.isDenial)
      findings.notMade('Pod Security', 'the identity may neither get the namespace nor create pods', desired.ref);
  }

  async #load(namespace: string): Promise<Policy | undefined> {
    const { desired, client } = this.#survey;
    const declared = desired.get(namespaceKeyOf({ group: '', kind: '', name: '', namespace }) ?? '');
    const read = await orRefusal(client.read({ resource: RESOURCES.namespaces, name: namespace }));
    const live = read instanceof KubeError ? undefined : read?.metadata.labels;
    if (!declared) return live && { labels: live, isNew: false };
    const labels = { ...live, ...declared.object.metadata.labels };
    return {
      labels,
      isNew: ['enforce', 'enforce-version'].some(
        (label) => labels[`${LABEL}/${label}`] !== live?.[`${LABEL}/${label}`],
      ),
    };
  }

  async #tryPod({ ref, object }: Desired): Promise<KubeError | undefined> {
    const template = recordAt(object, ...(POD_SPEC_PATHS.get(kindKey(ref)) ?? []).slice(0, -1));
    const {
      serviceAccountName: _name,
      serviceAccount: _alias,
      priorityClassName: _class,
      ...spec
    } = recordAt(template, 'spec');
    const metadata = {
      name: 'slipway-pod-security-trial',
      annotations: valueAt(template, ['metadata', 'annotations']),
    };
    const pod = { apiVersion: 'v1', kind: 'Pod', metadata, spec } as KubeObject;
    const result = await orRefusal(
      this.#survey.client.create({ resource: RESOURCES.pods, namespace: ref.namespace }, pod, {
        dryRun: true,
        expected: [403],
      }),
    );
    return result instanceof KubeError ? result : undefined;
  }
}
