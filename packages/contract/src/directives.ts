import type { KubeObject } from './kube.ts';
import type { ObjectRef, Problem, Source } from './problem.ts';
import type { OrderConstraint, Rules } from './rules.ts';

/** Another object of the bundle. Without a group, any group's kind fits; without a namespace, the referrer's is meant. */
export type LooseRef = Omit<ObjectRef, 'group'> & { group?: string };

/** Copies a field of another object, once that is ready. Both paths are JSONPath. */
export interface Mutation {
  source: LooseRef;
  sourcePath: string;
  targetPath: string;
  token?: string;
}

export type HookEvent =
  | `${'pre' | 'post'}-${'install' | 'upgrade' | 'rollback' | 'delete'}`
  | 'install'
  | 'upgrade'
  | 'rollback';

/** An object that is made anew around an event, and is no lasting part of the app. Hooks go in the order of `wave`. */
export interface Hook {
  events: HookEvent[];
  /** Hooks of one event and wave run one at a time, by name. */
  serial: boolean;
  deleteOn: ('succeeded' | 'failed')[];
}

/** What an object's annotations ask for, whichever tool's spelling they use. */
export interface Directives {
  /** `ignore`: never applied. `exists`: only awaited. `noop`: left as it is, and not pruned. */
  presence?: 'ignore' | 'exists' | 'noop';
  dependsOn?: LooseRef[];
  mutations?: Mutation[];
  /** Under `SkipInvalid`, the members of a change group are applied together or not at all. */
  changeGroups?: string[];
  orderGroups?: string[];
  orderConstraints?: OrderConstraint[];
  /** Leave the object out of the default order rules. */
  noDefaultOrder?: boolean;
  /** Each wave is ready before the next starts. Absent means 0. */
  wave?: number;
  hook?: Hook;
  /** Runs to completion, anew on each deploy, before the workloads start. */
  task?: boolean;
  keep?: boolean;
  /** Deleting it needs its name in `confirmDelete`. */
  confirmDelete?: boolean;
  createOnly?: boolean;
  /** When the object may be deleted and created anew. */
  replace?: 'if-immutable' | 'if-changed' | 'always';
  /** A replacement leaves the object's dependents, such as a StatefulSet's pods, in place. */
  orphanOnReplace?: boolean;
  versioned?: { keep: number; keepOriginal: boolean };
  /** Annotations that are rewritten to name the current version of a versioned object. */
  versionedRefs?: { annotation: string; target: LooseRef }[];
  /** Annotations that get a new value on each deploy. */
  nonces?: string[];
  /** Write the object again once this long has passed since its last write. */
  renewSeconds?: number;
  noWait?: boolean;
  timeoutSeconds?: number;
  /** How many of a workload's new pods must be available. A percentage rounds down. */
  minAvailable?: number | `${number}%` | 'max-unavailable';
}

/** One object of a bundle. `object` may be shared with a cache: copy before changing it. */
export interface Manifest {
  object: Readonly<KubeObject>;
  source: Source;
  directives: Directives;
  /** What is wrong with this object alone. */
  problems: Problem[];
}

export interface Bundle {
  manifests: Manifest[];
  rules: Rules;
  /** What belongs to no identifiable object. An error here means that part of the app may be missing. */
  problems: Problem[];
}
