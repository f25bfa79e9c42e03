import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export interface QueueStats {
  queue: string;
  depth: number;
  oldestSeconds: number;
}

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 60, 300, 900];

/** One process's Prometheus metrics. No label names a tenant, because `/metrics` needs no token. */
export class Metrics {
  readonly #registry = new Registry();
  readonly contentType: string = this.#registry.contentType;
  readonly stageSeconds: Histogram<'stage'> = this.#histogram(
    'slipway_stage_seconds',
    'Time a deploy spent in a stage.',
  );
  readonly queueSeconds: Histogram<'stage'> = this.#histogram(
    'slipway_queue_seconds',
    'Time a deploy waited for a stage.',
  );
  readonly outcomes: Counter<'operation' | 'status'> = new Counter({
    name: 'slipway_deploys_total',
    help: 'Deploys that this process brought to a final status.',
    labelNames: ['operation', 'status'],
    registers: [this.#registry],
  });
  readonly #depth = this.#gauge('slipway_queue_depth', 'Deploys waiting in a queue.');
  readonly #age = this.#gauge('slipway_queue_oldest_seconds', 'How long the oldest deploy in a queue has waited.');

  constructor() {
    collectDefaultMetrics({ register: this.#registry, eventLoopMonitoringPrecision: 100 });
  }

  render(queues: QueueStats[]): Promise<string> {
    for (const { queue, depth, oldestSeconds } of queues) {
      this.#depth.set({ queue }, depth);
      this.#age.set({ queue }, oldestSeconds);
    }
    return this.#registry.metrics();
  }

  #histogram(name: string, help: string): Histogram<'stage'> {
    return new Histogram({ name, help, labelNames: ['stage'], buckets: SECONDS, registers: [this.#registry] });
  }

  #gauge(name: string, help: string): Gauge<'queue'> {
    return new Gauge({ name, help, labelNames: ['queue'], registers: [this.#registry] });
  }
}
