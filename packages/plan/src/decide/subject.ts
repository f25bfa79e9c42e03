import type { DeploySpec, InventoryEntry, KubeObject, Rules } from '@slipway/contract';
import type { Desired } from '../desired.ts';
import type { AppId } from '../marks.ts';
import type { Step, Wait } from '../step.ts';

/** What is known of an object on the cluster. */
export type Live =
  | { state: 'present'; object: KubeObject; /** More than its metadata was read. */ whole: boolean }
  | { state: 'missing' }
  /** Its namespace or kind does not exist yet, so no read was needed. */
  | { state: 'absent' }
  | { state: 'denied' };

/** What holds for the whole deploy. */
export interface Situation {
  spec: DeploySpec;
  app: AppId;
  rules: Rules;
  rulesDigest: string;
  completedRuns: ReadonlySet<string>;
  now: number;
}

/** One declared object, with all that is known about it. */
export interface Subject {
  desired: Desired;
  entry: InventoryEntry | undefined;
  live: Live;
  wait: Wait | undefined;
  dependsOn: string[] | undefined;
  /** True if an autoscaler of the bundle targets it, false if one has just left, undefined to go by the live object. */
  autoscaled: boolean | undefined;
  /** A selector that must stop requiring another tool's label, because some of the app's pods lack it. */
  dropsKeptLabels: boolean;
}

/** Covers everything besides the live object that decides what is applied. */
export function applyDigest(
  { desired, autoscaled, dropsKeptLabels }: Omit<Subject, 'live'>,
  { rulesDigest }: Situation,
): string {
  return `${desired.digest}${rulesDigest}${autoscaled ? 'a' : ''}${dropsKeptLabels ? 'd' : ''}`;
}

export function unchangedStep({ desired, wait }: Pick<Subject, 'desired' | 'wait'>, more: Partial<Step> = {}): Step {
  return {
    key: desired.key,
    action: 'unchanged',
    source: desired.source,
    ...(wait && { resource: desired.resource, wait }),
    ...more,
  };
}
