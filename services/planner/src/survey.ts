import type { KubeClient, Written } from '@slipway/cluster';
import type { Catalog, Inventory, InventoryEntry, ManifestFile } from '@slipway/contract';
import type { BundleReader } from '@slipway/manifests';
import type { Job } from '@slipway/pipeline';
import type { Desired, Situation, Step, TenantLimits } from '@slipway/plan';
import type { AppState } from '@slipway/store';
import type { Findings } from './findings.ts';
import type { LiveObjects } from './live.ts';

/** What planning starts from. */
export interface Task {
  job: Job;
  reader: BundleReader;
  findings: Findings;
  state: AppState;
  inventory: Inventory;
  files: ManifestFile[] | undefined;
}

/** A bundle beside the cluster that it is going to. */
export interface Survey {
  client: KubeClient;
  catalog: Catalog;
  limits: TenantLimits;
  situation: Situation;
  findings: Findings;
  signal: AbortSignal;
  desired: ReadonlyMap<string, Desired>;
  entries: ReadonlyMap<string, InventoryEntry>;
  live: LiveObjects;
  /** The steps decided so far. */
  steps: Map<string, Step>;
  /** The objects that others copy fields from, and what their dry runs gave. */
  mutationSources: ReadonlySet<string>;
  predictions: Map<string, Written>;
}

/** Whether the bundle creates this object, which does not exist yet. */
export function isNew({ desired, live }: Survey, key: string | undefined): boolean {
  return key !== undefined && desired.has(key) && ['missing', 'absent'].includes(live.get(key).state);
}

/** Remembers the result for each key, so that many objects share one request. */
export function memoized<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const known = new Map<string, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? load(key);
    known.set(key, value);
    return value;
  };
}
