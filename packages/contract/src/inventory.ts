import type { FieldPath } from './json.ts';
import type { PathPattern } from './rules.ts';

/** What Slipway remembers of one object that it wrote, or was about to. */
export interface InventoryEntry {
  /** Its `objectKey`. */
  key: string;
  /** How the last write left it. Cleared before a write and set once that is answered. */
  seen?: Fingerprint | undefined;
  /** The keys of the objects that its live version needs. */
  uses?: string[] | undefined;
  /** Those of `uses` that its author named, which order deletion more strongly than inferred ones. */
  dependsOn?: string[] | undefined;
  wave?: number | undefined;
  keep?: boolean | undefined;
  adopted?: boolean | undefined;
  /** It existed before Slipway first wrote it, so the app's first deploy is an upgrade, not an install. */
  inherited?: boolean | undefined;
  /** Labels that the tool it was taken from put into its selector and pod template. */
  keptLabels?: { path: FieldPath; value: string }[] | undefined;
  /** What was masked when it was written. A later bundle may lack the rule, and still show the live object in a diff. */
  masks?: PathPattern[] | undefined;
  /** For one version of a versioned object, a digest of its content. */
  content?: string | undefined;
  /** For an object that runs to completion: how far the run of the manifest with this digest was seen to get. */
  run?: { digest: string; deploy: string; state: 'started' | 'completed' | 'failed' } | undefined;
}

/** If all of this still holds for a live object, applying the same manifest again would change nothing. */
export interface Fingerprint {
  /** Of the desired object and the rules that shape it. */
  digest: string;
  uid: string;
  /** The deploy named in its mark. */
  deploy: string;
  /** A digest of Slipway's entry in its managed fields. */
  fields: string;
}

export interface Inventory {
  entries: InventoryEntry[];
  /** Digests of the Jobs that completed, newest last, so that a rollback does not run them again. */
  completedRuns: string[];
}
