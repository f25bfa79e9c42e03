import { KubeError, orRefusal, RESOURCES } from '@slipway/cluster';
import {
  describeRef,
  errorAbout,
  kindKey,
  namespaceKey,
  POD_SPEC_PATHS,
  recordAt,
  warningAbout,
} from '@slipway/contract';
import { podSecurityViolations, type Desired, type Step } from '@slipway/plan';
import type { NamespaceReader } from '../namespaces.ts';
import { plannedPolicy, POD_SECURITY_LABEL, type SecurityPolicy } from '../policies.ts';
import { memoized, type Survey } from '../survey.ts';

/** What the workload's own dry run said. */
interface Heard {
  warning: string | undefined;
  asked: boolean;
}

/** A workload passes its own dry run even where its pods will be refused. At most the server warns. */
export class PodSecurity {
  readonly #survey: Survey;
  readonly #policyOf: (namespace: string) => Promise<SecurityPolicy | undefined>;
  #serverMinor: Promise<number | undefined> | undefined;

  constructor(survey: Survey, namespaces: NamespaceReader) {
    this.#survey = survey;
    this.#policyOf = memoized((namespace) => this.#load(namespace, namespaces));
  }

  /** Starts reading the namespace, beside the workload's dry run. Undefined if it may not be read. */
  prepare({ ref }: Desired): Promise<SecurityPolicy | undefined> | undefined {
    const policy = POD_SPEC_PATHS.has(kindKey(ref)) ? this.#policyOf(ref.namespace ?? '') : undefined;
    policy?.catch(() => {});
    return policy;
  }

  async check(desired: Desired, step: Step, policy: SecurityPolicy | undefined, heard: Heard): Promise<void> {
    const { findings } = this.#survey;
    if (!step.write || !POD_SPEC_PATHS.has(kindKey(desired.ref)) || (desired.ref.kind === 'Pod' && !policy?.isNew))
      return;
    const refusal = policy && (await this.#predictRefusal(desired, policy, heard));
    if (refusal) {
      // A webhook may mend the pods, or the cluster exempt them, and only a pod's own dry run shows that.
      const admitted = !policy.isNew && (await this.#tryPod(desired)) === undefined;
      const message = `${describeRef(desired.ref)}: its pods ${admitted ? 'are admitted, although' : 'would be refused, as'} ${refusal}`;
      return findings.add((admitted ? warningAbout : errorAbout)('pod-security', message, desired));
    }
    if (!heard.warning || policy?.isNew) return;
    // The warning may come from a level that only warns, or from a default of the cluster that no label shows.
    const pod = await this.#tryPod(desired);
    const refused = pod?.message.includes('violates PodSecurity');
    findings.quoteServer(refused ? 'error' : 'warning', 'pod-security', `its pods ${heard.warning}`, desired);
    if (!policy && pod?.isDenial)
      findings.notMade('Pod Security', 'the identity may neither get the namespace nor create pods', desired.ref);
  }

  async #predictRefusal(
    { object }: Desired,
    { labels, isNew }: SecurityPolicy,
    heard: Heard,
  ): Promise<string | undefined> {
    const level = labels[`${POD_SECURITY_LABEL}/enforce`];
    if (level !== 'baseline' && level !== 'restricted') return undefined;
    // Unless told otherwise the server warns at the enforced level, so its silence means an exemption.
    if (heard.asked && !heard.warning && !isNew && !labels[`${POD_SECURITY_LABEL}/warn`]) return undefined;
    const violations = podSecurityViolations(level, await this.#versionOf(labels), object);
    return violations.length > 0
      ? `the namespace enforces Pod Security "${level}": ${violations.join('; ')}`
      : undefined;
  }

  /** A server knows no standard newer than itself, whatever the label says. */
  async #versionOf(labels: SecurityPolicy['labels']): Promise<string> {
    const labelled = Number(/^v1\.(\d+)$/.exec(labels[`${POD_SECURITY_LABEL}/enforce-version`] ?? '')?.[1] ?? Infinity);
    const minor = Math.min(labelled, (await (this.#serverMinor ??= this.#survey.client.minorVersion())) ?? Infinity);
    return minor === Infinity ? 'latest' : `v1.${minor}`;
  }

  async #load(namespace: string, namespaces: NamespaceReader): Promise<SecurityPolicy | undefined> {
    const declared = this.#survey.desired.get(namespaceKey(namespace));
    const read = await namespaces(namespace);
    const live = read.state === 'present' ? read.object : undefined;
    if (declared) return plannedPolicy(declared.object, live);
    return live?.metadata.labels && { labels: live.metadata.labels, isNew: false };
  }

  /** Without what the deploy may only be about to create. */
  async #tryPod({ ref, object }: Desired): Promise<KubeError | undefined> {
    const template = recordAt(object, ...(POD_SPEC_PATHS.get(kindKey(ref)) ?? []).slice(0, -1));
    const {
      serviceAccountName: _name,
      serviceAccount: _alias,
      priorityClassName: _class,
      ...spec
    } = recordAt(template, 'spec');
    const { labels, annotations } = recordAt(template, 'metadata');
    const pod = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'slipway-pod-security-trial', labels, annotations },
      spec,
    };
    const collection = { resource: RESOURCES.pods, namespace: ref.namespace };
    const result = await orRefusal(this.#survey.client.create(collection, pod, { dryRun: true, expected: [403] }));
    return result instanceof KubeError ? result : undefined;
  }
}
