import type {
  Action,
  CheckNotMade,
  Directives,
  Edge,
  FieldPath,
  Gate,
  InventoryEntry,
  JsonRecord,
  KubeObject,
  MaskRule,
  Mutation,
  PathPattern,
  ReadinessTests,
  Resource,
  Source,
} from '@slipway/contract';

/** With this in its metadata an apply creates the object or conflicts, so it never touches one that exists. */
export const CREATE_ONLY = { resourceVersion: '1' };

/** A change to the managed fields of a live object, made just before it is applied. */
export interface Reassignment {
  /** Managers whose fields become Slipway's, so that the apply removes what the manifest lacks. */
  absorb?: string[];
  /** Single fields to take, for the same purpose. */
  claim?: FieldPath[];
  /** Fields to give to a holding manager, so that the apply leaves them as they are. */
  release?: FieldPath[];
}

export interface LiveVersion {
  uid: string;
  resourceVersion?: string | undefined;
}

export interface ApplyWrite {
  type: 'apply';
  body: KubeObject;
  /** Of the desired object, for its fingerprint. */
  digest: string;
  /** Absent when the object is new. */
  live?: LiveVersion | undefined;
  reassign?: Reassignment | undefined;
  /** Delete `live` first. */
  replace?: { orphan: boolean } | undefined;
  mutations?: (Omit<Mutation, 'source'> & { source: string; resource: Resource })[] | undefined;
  /** A hook is deleted at the end of the deploy if it ended in one of these ways. */
  deleteOn?: ('succeeded' | 'failed')[] | undefined;
}

export type Write =
  | ApplyWrite
  /** With `otherwise`, a refusal is only a warning with that text. */
  | { type: 'patch'; patch: JsonRecord; live: LiveVersion; otherwise?: string }
  | { type: 'delete'; live: LiveVersion }
  /** Takes Slipway's marks off, if the identity may. */
  | { type: 'release'; live: LiveVersion };

/** How to tell that an object is ready. */
export interface Wait {
  hasStatus: boolean;
  tests?: ReadinessTests | undefined;
  minAvailable?: Directives['minAvailable'];
  task?: boolean | undefined;
  timeoutSeconds?: number | undefined;
  /** Somebody else creates it. */
  forExistence?: boolean | undefined;
  /** It deletes itself the moment it ends, so only a watch can see how it ended. */
  needsWatch?: boolean | undefined;
}

/** One node of the plan, with all that the preflight and the applier need. Callers see it only through `changeRenderer`. */
export interface Step {
  key: string;
  action: Action;
  source?: Source | undefined;
  notes?: string[] | undefined;
  partlyChecked?: string | undefined;
  /** Present with `write` or `wait`. */
  resource?: Resource | undefined;
  write?: Write | undefined;
  wait?: Wait | undefined;
  /** The inventory entry once the step is done. Null drops it; undefined leaves it as it is. */
  entry?: InventoryEntry | null | undefined;
  /** The live object and the dry run's result, unmasked. */
  before?: JsonRecord | undefined;
  after?: JsonRecord | undefined;
  /** What to hide in them besides what the plan's rules name. */
  masks?: PathPattern[] | undefined;
  /** The other managers of each changed field. */
  takenFrom?: Record<string, string[]> | undefined;
  /** What the planner learned of the identity's rights. */
  access?: {
    /** `absent`: nothing was read, as the object's kind or namespace does not exist yet. */
    read?: 'denied' | 'absent' | undefined;
    dryRun?: 'allowed' | 'denied' | undefined;
    denial?: string | undefined;
  };
  /** It is permitted only by a right that this deploy grants, which the authorizer may take a moment to see. */
  awaitsGrant?: boolean | undefined;
}

export interface Graph {
  edges: Edge[];
  gates: Gate[];
}

/** The plan as it is stored, sealed. */
export interface WorkPlan extends Graph {
  steps: Step[];
  checksNotMade: CheckNotMade[];
  maskRules: MaskRule[];
  /** The app's Secret values, in base64, to scrub from whatever others say. */
  secrets: string[];
  /** Validation has already doomed the deploy. The preflight still runs, so that every reason is given at once. */
  rejected: boolean;
}

export function emptyPlan(): WorkPlan {
  return { steps: [], edges: [], gates: [], checksNotMade: [], maskRules: [], secrets: [], rejected: false };
}

/** The field manager of patches. They are no part of a manifest, so the next apply must not remove them. */
export const PATCH_MANAGER = 'slipway-patch';
