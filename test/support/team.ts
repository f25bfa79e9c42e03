import type { Deploy, DeployRequest, Plan, TenantSettings } from '@slipway/contract';
import { expect } from 'vitest';
import { unique, type Platform } from './platform.ts';
import { Rest } from './rest.ts';

/** Text, files, or objects. */
export type Manifests = string | object[];
type Options = Partial<DeployRequest>;

const WRITE_VERBS = new Set(['create', 'update', 'patch', 'delete', 'deletecollection']);
const EVERYTHING = [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }];

export interface TeamOptions {
  namespace?: string;
  /** What the ServiceAccount `deployer` may do in the namespace. By default, everything. */
  rules?: object[];
  /** What it may do cluster-wide. `true` is everything, and gives the tenant `clusterScope`. */
  clusterRules?: object[] | true;
  tenant?: Partial<TenantSettings>;
}

/** A tenant with a namespace, a ServiceAccount `deployer` and a deploy token. It may also use `<namespace>-*`. */
export class Team {
  readonly platform: Pick<Platform, 'api' | 'kube' | 'audit'>;
  /** The name of both the tenant and its namespace. */
  readonly namespace: string;
  readonly api: Rest;

  static async create(platform: Team['platform'], options: TeamOptions = {}): Promise<Team> {
    const { namespace = unique('team'), rules = EVERYTHING, clusterRules, tenant } = options;
    const grant = (kind: string, name: string, granted: object[]) => [
      { apiVersion: 'rbac.authorization.k8s.io/v1', kind, metadata: { name }, rules: granted },
      {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind: `${kind}Binding`,
        metadata: { name },
        roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind, name },
        subjects: [{ kind: 'ServiceAccount', name: 'deployer', namespace }],
      },
    ];
    const wide = clusterRules === true ? [...EVERYTHING, { nonResourceURLs: ['*'], verbs: ['*'] }] : clusterRules;
    await platform.kube.apply(
      [
        { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
        { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'deployer' } },
        ...grant('Role', 'deployer', rules),
        ...(wide ? grant('ClusterRole', `${namespace}-deployer`, wide) : []),
      ],
      { namespace },
    );
    const team = await Team.register(platform, namespace, { clusterScope: wide !== undefined, ...tenant });
    await team.authorizerCaughtUp();
    return team;
  }

  /** Only the tenant and its token, for a namespace that is set up some other way. */
  static async register(
    platform: Team['platform'],
    namespace: string,
    tenant: Partial<TenantSettings> = {},
  ): Promise<Team> {
    const settings = { namespaces: [namespace, `${namespace}-*`], serviceAccounts: ['deployer'], ...tenant };
    await platform.api.send('PUT', `/v1/tenants/${namespace}`, settings);
    const { token } = await platform.api.send('POST', `/v1/tenants/${namespace}/tokens`, {});
    return new Team(platform, namespace, new Rest(platform.api.url, token));
  }

  constructor(platform: Team['platform'], namespace: string, api: Rest) {
    this.platform = platform;
    this.namespace = namespace;
    this.api = api;
  }

  /** The authorizer sees RBAC writes in order, so once it has seen a new grant of each kind it has seen all before. */
  async authorizerCaughtUp(): Promise<void> {
    const { kube } = this.platform;
    const user = unique('marker');
    await kube.apply(
      ['Role', 'ClusterRole'].flatMap((kind) => [
        {
          apiVersion: 'rbac.authorization.k8s.io/v1',
          kind,
          metadata: { name: user },
          rules: [{ apiGroups: ['marker.test'], resources: [kind], verbs: ['get'] }],
        },
        {
          apiVersion: 'rbac.authorization.k8s.io/v1',
          kind: `${kind}Binding`,
          metadata: { name: user },
          roleRef: { kind, name: user },
          subjects: [{ kind: 'User', name: user }],
        },
      ]),
      { namespace: 'default' },
    );
    for (const resource of ['Role', 'ClusterRole']) {
      const spec = { user, resourceAttributes: { namespace: 'default', group: 'marker.test', resource, verb: 'get' } };
      const allowed = async () =>
        (await kube.send('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', { spec })).status.allowed;
      while (!(await allowed()));
      for (const kind of [`${resource}Binding`, resource])
        await kube.delete('rbac.authorization.k8s.io/v1', kind, resource === 'Role' ? 'default' : undefined, user);
    }
  }

  async tokenWithRole(role: string): Promise<Rest> {
    return new Rest(
      this.api.url,
      (await this.platform.api.send('POST', `/v1/tenants/${this.namespace}/tokens`, { role })).token,
    );
  }

  /** The body of a deploy of the app `shop`. Objects become one document each, on consecutive odd lines. */
  body(manifests: Manifests, options: Options = {}) {
    const isFiles = typeof manifests === 'string' || (manifests[0] && 'content' in manifests[0]);
    const identity = options.cluster ? {} : { serviceAccountName: 'deployer' };
    const text = isFiles ? manifests : manifests.map((each) => JSON.stringify(each)).join('\n---\n');
    return { app: 'shop', namespace: this.namespace, ...identity, manifests: text, ...options };
  }

  submit(manifests: Manifests, options?: Options): Promise<Deploy> {
    return this.api.send('POST', '/v1/deploys', this.body(manifests, options));
  }

  async deploy(manifests: Manifests, options?: Options): Promise<Deploy> {
    return this.api.settled(await this.submit(manifests, options));
  }

  /** A deploy that must succeed. */
  async install(manifests: Manifests, options?: Options): Promise<Deploy> {
    const deploy = await this.deploy(manifests, options);
    expect(deploy.status, JSON.stringify([deploy.problems, deploy.missingPermissions], null, 1)).toBe('succeeded');
    return deploy;
  }

  /** A deploy that must be rejected, with the audit log showing that it wrote nothing. */
  async reject(manifests: Manifests, options?: Options): Promise<Deploy> {
    const { result, writes } = await this.audited(() => this.deploy(manifests, options));
    expect(result.status, JSON.stringify(result.problems, null, 1)).toBe('rejected');
    expect(writes).toEqual([]);
    return result;
  }

  planOf({ id }: { id: string }): Promise<Plan> {
    return this.api.send('GET', `/v1/deploys/${id}/plan`);
  }

  /** What the identity asked of the cluster during `work`. `writes` reads like `patch deployments/web`. */
  async audited<Result>(work: () => Promise<Result>) {
    const mark = await this.platform.audit.mark();
    const result = await work();
    const requests = (await this.platform.audit.since(mark)).filter(
      ({ user }) => user === `system:serviceaccount:${this.namespace}:deployer`,
    );
    const reviews = requests.filter(({ resource }) => resource?.endsWith('reviews'));
    const writes = requests.filter(
      (each) => WRITE_VERBS.has(each.verb) && !each.dryRun && !reviews.includes(each) && each.code !== 409,
    );
    return {
      result,
      requests,
      reviews,
      writes: writes.map(({ verb, resource, name }) => `${verb} ${resource}/${name}`),
    };
  }

  /** A live object in the team's namespace. */
  get(apiVersion: string, kind: string, name: string) {
    return this.platform.kube.get(apiVersion, kind, this.namespace, name);
  }
}

/** The codes of a deploy's errors, or of its warnings. */
export function codesOf({ problems }: Pick<Deploy, 'problems'>, severity = 'error') {
  return problems.filter((problem) => problem.severity === severity).map(({ code }) => code);
}
