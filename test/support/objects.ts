/** Small valid objects. `metadata` is merged into theirs. */

export const configMap = (name: string, data: object = { key: 'value' }, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, ...metadata },
  data,
});

export const secret = (name: string, stringData: object, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name, ...metadata },
  stringData,
});

export const service = (name: string, spec = {}, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { name, ...metadata },
  spec: { selector: { app: name }, ports: [{ name: 'http', port: 80 }], ...spec },
});

export interface WorkloadOptions {
  metadata?: object;
  spec?: object;
  /** Annotations of the pods, which steer the sandbox's node. */
  pod?: Record<string, string>;
  podSpec?: object;
  container?: object;
}

const template = (name: string, { pod, podSpec, container }: WorkloadOptions) => ({
  metadata: { labels: { app: name }, ...(pod && { annotations: pod }) },
  spec: { containers: [{ name: 'main', image: 'example.test/app:1', ...container }], ...podSpec },
});

export const workload = (kind: string, name: string, options: WorkloadOptions = {}) => ({
  apiVersion: 'apps/v1',
  kind,
  metadata: { name, ...options.metadata },
  spec: { selector: { matchLabels: { app: name } }, template: template(name, options), ...options.spec },
});

export const deployment = (name: string, options?: WorkloadOptions) => workload('Deployment', name, options);

export const job = (name: string, options: WorkloadOptions = {}) => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata: { name, ...options.metadata },
  spec: {
    backoffLimit: 0,
    template: template(name, { ...options, podSpec: { restartPolicy: 'Never', ...options.podSpec } }),
    ...options.spec,
  },
});

export const namespace = (name: string, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, ...metadata },
});

/** The namespaced kind Widget in `group`, at v1. */
export const widgetCrd = (
  group: string,
  spec: object = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  version = {},
) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `widgets.${group}` },
  spec: {
    group,
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: 'object',
            properties: { spec, status: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
          },
        },
        ...version,
      },
    ],
  },
});

export const widget = (group: string, name: string, spec: object = {}, metadata = {}) => ({
  apiVersion: `${group}/v1`,
  kind: 'Widget',
  metadata: { name, ...metadata },
  spec,
});
