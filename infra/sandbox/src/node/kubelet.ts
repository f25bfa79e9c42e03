import type { Admin } from '../admin.ts';
import { awaitingConfig } from './config.ts';
import { NODE_NAME, type Pod, podPath, runsToCompletion, setting } from './pod.ts';
import { podStatus } from './pod-status.ts';
import { type Stage, stageOf } from './stage.ts';

const STRATEGIC_MERGE = 'application/strategic-merge-patch+json';

/** Plays scheduler and kubelet: binds each pod, reports its status and finishes its deletion. */
export class Kubelet {
  readonly #admin: Admin;
  readonly #startedAt = new Map<string, number>();
  readonly #reported = new Map<string, string>();

  constructor(admin: Admin) {
    this.#admin = admin;
  }

  async reconcile(pod: Pod): Promise<number | void> {
    if (pod.metadata.deletionTimestamp) return this.#remove(pod);
    if (!pod.spec.nodeName) return this.#bind(pod);
    if (pod.spec.nodeName !== NODE_NAME || hasEnded(pod)) return;
    const stage = await this.#stage(pod);
    await this.#report(pod, stage);
    return stage.changesInMs;
  }

  async #bind({ metadata: { namespace, name, uid }, spec }: Pod): Promise<void> {
    if (spec.schedulingGates?.length) return;
    const binding = { metadata: { name, uid }, target: { kind: 'Node', name: NODE_NAME } };
    await this.#admin.send('POST', `${podPath(namespace, name)}/binding`, binding);
  }

  async #stage(pod: Pod): Promise<Stage> {
    const { uid, ownerReferences } = pod.metadata;
    if (setting(pod, 'needs-config') === 'true' && !this.#startedAt.has(uid)) {
      const waiting = await awaitingConfig(this.#admin, pod);
      if (waiting) return waiting;
    }
    // A Job replaces a failed pod, so its fault can only pass if it is timed from the Job's first pod.
    const faulty = (runsToCompletion(pod) && ownerReferences?.[0]?.uid) || uid;
    return stageOf(pod, this.#age(uid), this.#age(faulty));
  }

  #age(uid: string): number {
    const now = Date.now();
    if (!this.#startedAt.has(uid)) this.#startedAt.set(uid, now);
    return now - this.#startedAt.get(uid)!;
  }

  async #report(pod: Pod, stage: Stage): Promise<void> {
    const { namespace, name, uid, generation } = pod.metadata;
    const summary = JSON.stringify({ ...stage, changesInMs: undefined, generation });
    if (this.#reported.get(uid) === summary) return;
    // The Event goes first, so that whoever sees the status finds it.
    if (stage.warning) await this.#warn(pod, stage.warning);
    const now = new Date().toISOString();
    const status = podStatus(pod, stage, { now, startedAt: new Date(this.#startedAt.get(uid) ?? now).toISOString() });
    await this.#admin.send(
      'PATCH',
      `${podPath(namespace, name)}/status`,
      { metadata: { uid }, status },
      STRATEGIC_MERGE,
    );
    this.#reported.set(uid, summary);
  }

  async #warn({ metadata: { namespace, name, uid } }: Pod, warning: object): Promise<void> {
    const now = new Date().toISOString();
    await this.#admin.request('POST', `/api/v1/namespaces/${namespace}/events`, {
      metadata: { generateName: `${name}-` },
      involvedObject: { apiVersion: 'v1', kind: 'Pod', namespace, name, uid },
      type: 'Warning',
      source: { component: 'kubelet', host: NODE_NAME },
      firstTimestamp: now,
      lastTimestamp: now,
      count: 1,
      ...warning,
    });
  }

  async #remove(pod: Pod): Promise<void> {
    const { namespace, name, uid, finalizers, deletionGracePeriodSeconds } = pod.metadata;
    // A Job keeps its finalizer on a pod until the pod has ended.
    if (finalizers?.length && !hasEnded(pod)) await this.#report(pod, { name: 'failed', restarts: 0 });
    if (deletionGracePeriodSeconds !== 0) {
      await this.#admin.send('DELETE', podPath(namespace, name), { gracePeriodSeconds: 0, preconditions: { uid } });
    }
    this.#startedAt.delete(uid);
    this.#reported.delete(uid);
  }
}

function hasEnded({ status }: Pod): boolean {
  return status.phase === 'Succeeded' || status.phase === 'Failed';
}
