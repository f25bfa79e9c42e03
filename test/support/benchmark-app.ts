import { stringify } from 'yaml';
import { configMap, deployment, secret, service } from './objects.ts';

const RBAC = 'rbac.authorization.k8s.io';

/** What an ordinary deployer of the benchmark app holds in its namespace. */
export const DEPLOYER_RULES = [
  { apiGroups: [''], resources: ['serviceaccounts', 'configmaps', 'secrets', 'services', 'pods', 'endpoints'] },
  { apiGroups: ['apps'], resources: ['deployments', 'replicasets'] },
  { apiGroups: [RBAC], resources: ['roles', 'rolebindings'] },
].map((rule) => ({ ...rule, verbs: ['get', 'list', 'watch', 'create', 'update', 'patch', 'delete'] }));

/** The seven objects of one service. A new version changes its ConfigMap and its Deployment. */
function serviceObjects(name: string, version: number) {
  const metadata = { name, labels: { 'app.kubernetes.io/name': name, 'app.kubernetes.io/part-of': 'benchmark' } };
  const container = {
    image: `example.test/${name}:${version}`,
    ports: [{ name: 'http', containerPort: 8080 }],
    envFrom: [{ configMapRef: { name } }, { secretRef: { name } }],
    resources: { requests: { cpu: '100m', memory: '64Mi' }, limits: { memory: '128Mi' } },
    readinessProbe: { httpGet: { path: '/ready', port: 'http' } },
  };
  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata },
    configMap(
      name,
      { VERSION: String(version), LOG_LEVEL: 'info', UPSTREAM: `http://${name}.internal:8080` },
      metadata,
    ),
    secret(name, { PASSWORD: `password-of-${name}` }, metadata),
    {
      apiVersion: `${RBAC}/v1`,
      kind: 'Role',
      metadata,
      rules: [{ apiGroups: [''], resources: ['configmaps'], verbs: ['get', 'list'] }],
    },
    {
      apiVersion: `${RBAC}/v1`,
      kind: 'RoleBinding',
      metadata,
      roleRef: { apiGroup: RBAC, kind: 'Role', name },
      subjects: [{ kind: 'ServiceAccount', name }],
    },
    service(name, {}, metadata),
    deployment(name, { metadata, spec: { replicas: 2 }, podSpec: { serviceAccountName: name }, container }),
  ];
}

/** As block YAML, with `versionOf` giving each service's version. */
export function benchmarkApp(
  services: number,
  versionOf: (service: number) => number = () => 1,
  prefix = 'svc',
): string {
  const objects = Array.from({ length: services }, (_, at) => serviceObjects(`${prefix}-${at}`, versionOf(at))).flat();
  return objects.map((object) => stringify(object, { aliasDuplicateObjects: false })).join('---\n');
}
