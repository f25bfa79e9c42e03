import type { Clusters } from '@slipway/cluster';
import type { Store } from '@slipway/store';
import type { Logger, Metrics, Tracing } from '@slipway/telemetry';

/** What a service is given to work with. */
export interface Runtime {
  store: Store;
  clusters: Clusters;
  tracing: Tracing;
  metrics: Metrics;
  log: Logger;
  /** Names this installation in the marks on objects. */
  installation: string;
}

export interface Service {
  stop(): Promise<void>;
}
