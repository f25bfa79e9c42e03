import { exactInteger } from '@slipway/contract';
import { dropNulls, podSecurityViolations, schemaErrors, schemaOf } from '@slipway/plan';
import { Admin, startSandbox } from '@slipway/sandbox';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

let sandbox, admin;

beforeAll(async () => {
  sandbox = await startSandbox({ controllers: 'none' });
  admin = new Admin(sandbox.info);
});

afterAll(async () => {
  await admin?.close();
  await sandbox?.stop();
});

describe('Pod Security', () => {
  const context = (securityContext) => ({ securityContext });
  const hardened = { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } };
  const podContext = { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } };
  const shared = [
    { runAsNonRoot: false },
    { runAsNonRoot: null },
    { runAsUser: 0 },
    { runAsUser: 1 },
    { seccompProfile: null },
    { seccompProfile: { type: 'Unconfined' } },
    { appArmorProfile: { type: 'Unconfined' } },
    { appArmorProfile: { type: 'RuntimeDefault' } },
    ...[{ type: 'container_t' }, { type: 'container_engine_t' }, { type: 'spc_t' }, { user: 'u' }, { level: 's0' }].map(
      (seLinuxOptions) => ({ seLinuxOptions }),
    ),
  ];
  const sysctls = [
    'kernel.msgmax',
    'net.ipv4.tcp_syncookies',
    'net.ipv4.ip_local_reserved_ports',
    'net.ipv4.tcp_fin_timeout',
    'net.ipv4.tcp_rmem',
  ];
  const volumes = [
    {},
    { hostPath: { path: '/data' } },
    { nfs: { server: 'nfs', path: '/' } },
    { secret: { secretName: 's' } },
  ];
  const variants = [
    {},
    ...['hostNetwork', 'hostPID', 'hostIPC'].map((field) => ({ pod: { [field]: true } })),
    ...volumes.map((volume) => ({ pod: { volumes: [{ name: 'v', ...volume }] } })),
    ...sysctls.map((name) => ({ pod: context({ sysctls: [{ name, value: '1' }] }) })),
    ...shared.flatMap((fields) => [{ pod: context(fields) }, { container: context(fields) }]),
    ...[['CHOWN'], ['SYS_ADMIN'], ['NET_BIND_SERVICE']].map((add) => ({
      container: context({ capabilities: { drop: ['ALL'], add } }),
    })),
    ...[
      { capabilities: null },
      { allowPrivilegeEscalation: null },
      { allowPrivilegeEscalation: null, privileged: true },
    ].map((fields) => ({ container: context(fields) })),
    { pod: context({ runAsNonRoot: null, seccompProfile: null }), container: context(podContext) },
    { pod: { hostUsers: false }, container: context({ procMount: 'Unmasked' }) },
    { pod: { hostUsers: false }, container: context({ runAsUser: 0 }) },
    { pod: { initContainers: [{ name: 'init', image: 'app' }] } },
    {
      pod: { os: { name: 'windows' }, ...context({ seccompProfile: null }) },
      container: context({ allowPrivilegeEscalation: null, capabilities: null }),
    },
    { container: { ports: [{ containerPort: 80, hostPort: 80 }] } },
    { container: { livenessProbe: { tcpSocket: { host: '127.0.0.1', port: 80 } } } },
    ...['unconfined', 'runtime/default'].flatMap((value) => [
      { annotations: { 'container.apparmor.security.beta.kubernetes.io/main': value } },
      { annotations: { 'seccomp.security.alpha.kubernetes.io/pod': value }, pod: context({ seccompProfile: null }) },
    ]),
  ];

  function podOf({ pod, container, annotations }) {
    const main = {
      name: 'main',
      image: 'app',
      ...container,
      ...context({ ...hardened, ...container?.securityContext }),
    };
    const spec = { containers: [main], ...pod, ...context({ ...podContext, ...pod?.securityContext }) };
    return { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'p', annotations }, spec };
  }

  const versions = ['v1.7', 'v1.18', 'v1.22', 'v1.24', 'v1.28', 'v1.31', 'v1.34'];
  test.each(['baseline', 'restricted'].flatMap((level) => versions.map((version) => [level, version])))(
    '%s at %s refuses the same pods',
    async (level, version) => {
      const namespace = `${level}-${version.slice(3)}`;
      const labels = {
        'pod-security.kubernetes.io/enforce': level,
        'pod-security.kubernetes.io/enforce-version': version,
      };
      await admin.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, labels } });
      await admin.apply({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace } });
      for (const variant of variants) {
        const { status, body } = await admin.request(
          'POST',
          `/api/v1/namespaces/${namespace}/pods?dryRun=All`,
          podOf(variant),
        );
        const violations = podSecurityViolations(level, version, podOf(variant));
        expect.soft(violations.length > 0 ? 403 : 201, `${JSON.stringify(variant)}: ${body.message}`).toBe(status);
      }
    },
  );
});

describe('custom resources', () => {
  const string = { type: 'string' };
  const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
  const list = (items, more = {}) => ({ type: 'array', items, ...more });
  const open = { 'x-kubernetes-preserve-unknown-fields': true };
  const fields = {
    text: { type: 'string', minLength: 1, maxLength: 2 },
    pattern: { type: 'string', pattern: String.raw`(?i)^\pL+$` },
    choice: { type: 'string', enum: ['a', 'b'] },
    nullable: { type: 'string', nullable: true },
    nullableChoice: { type: 'string', nullable: true, enum: ['a'] },
    defaulted: { type: 'string', default: 'd' },
    whole: { type: 'integer', minimum: 0, exclusiveMinimum: true, multipleOf: 2 },
    number: { type: 'number', maximum: 2 },
    flag: { type: 'boolean' },
    port: { 'x-kubernetes-int-or-string': true, anyOf: [{ type: 'integer' }, string] },
    barePort: { 'x-kubernetes-int-or-string': true },
    anything: open,
    bare: { type: 'object' },
    closed: object({ a: string }),
    loose: object({ a: string }, open),
    looseAbove: object({ a: object({ a: string }) }, open),
    required: object({ a: string, b: { ...string, default: 'd' } }, { required: ['a', 'b'] }),
    map: { type: 'object', additionalProperties: string, maxProperties: 1 },
    defaultedMap: { type: 'object', additionalProperties: { ...string, default: 'd' } },
    list: list(string, { minItems: 1, maxItems: 2 }),
    defaultedList: list({ ...string, default: 'd' }),
    set: list(string, { 'x-kubernetes-list-type': 'set' }),
    keyed: list(object({ a: string, b: { ...string, default: 'b' } }, { required: ['a'] }), {
      'x-kubernetes-list-type': 'map',
      'x-kubernetes-list-map-keys': ['a', 'b'],
    }),
    one: object({ a: string, b: string }, { oneOf: [{ required: ['a'] }, { required: ['b'] }] }),
    all: { type: 'string', allOf: [{ minLength: 1 }], not: { enum: ['b'] } },
    embedded: { type: 'object', 'x-kubernetes-embedded-resource': true, ...open },
  };
  const values = [
    null,
    '',
    'a',
    'b',
    'ÉÉ',
    '😀😀',
    'abc',
    true,
    0,
    2,
    3,
    1.5,
    exactInteger('9007199254740994'),
    [],
    ['a'],
    ['a', 'a'],
    ['a', 'b', 'c'],
    [1],
    [null],
    [{ a: 'a' }, { a: 'b' }],
    [{ a: 'a' }, { a: 'a', b: 'b' }],
    [{ b: 'b' }],
    {},
    { a: 'a' },
    { a: 1 },
    { a: null },
    { a: 'a', b: null },
    { a: 'a', b: 'b' },
    { z: 'z' },
    { a: { z: 'z' } },
    { a: { a: null } },
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c', creationTimestamp: null } },
  ];
  const openAPIV3Schema = object({
    spec: object(fields),
    status: object({ phase: fields.choice }, { required: ['phase'] }),
  });
  const crd = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.example.test' },
    spec: {
      group: 'example.test',
      scope: 'Cluster',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [
        { name: 'v1', served: true, storage: true, subresources: { status: {} }, schema: { openAPIV3Schema } },
      ],
    },
  };
  const schema = schemaOf(crd, 'v1');
  const path = '/apis/example.test/v1/widgets';
  const widget = (more) => ({ apiVersion: 'example.test/v1', kind: 'Widget', metadata: { name: 'w' }, ...more });
  const apply = (body) =>
    admin.request(
      'PATCH',
      `${path}/${body.metadata.name}?dryRun=All&fieldManager=test`,
      body,
      'application/apply-patch+yaml',
    );
  let published;

  beforeAll(async () => {
    await admin.apply(crd);
    published = await vi.waitFor(
      async () =>
        (await admin.send('GET', '/openapi/v3/apis/example.test/v1')).components.schemas['test.example.v1.Widget'],
      { timeout: 60_000 },
    );
  });

  async function expectSameVerdict(body) {
    const answer = await apply(body);
    for (const source of [schema, published]) {
      const errors = schemaErrors(source, body);
      expect
        .soft(errors.length === 0, `${JSON.stringify(body)}: ${answer.body.message} / ${errors.join()}`)
        .toBe(answer.status < 300);
    }
  }

  test.each(Object.keys(fields))('%s refuses the same values', async (field) => {
    for (const value of values) await expectSameVerdict(widget({ spec: { [field]: value } }));
  });

  test('metadata, status and unknown top-level fields get the same verdict', async () => {
    const labels = [
      { 'a.b/c': 'd' },
      { a: '' },
      { a: 1 },
      { a: 'b c' },
      { 'A/b': 'c' },
      { a: 'x'.repeat(64) },
      { 'a/b/c': 'd' },
    ];
    const metadata = [
      { name: 'Bad_Name' },
      { name: 'a.b' },
      ...labels.flatMap((map) => [{ labels: map }, { annotations: map }]),
    ];
    for (const more of metadata) await expectSameVerdict(widget({ metadata: { name: 'w', ...more } }));
    for (const more of [{ extra: 1 }, { status: {} }, { status: { phase: 'z' } }, { status: { phase: 1 } }])
      await expectSameVerdict(widget(more));
  });

  test('applying without nulls stores what a create stores', async () => {
    const singles = Object.keys(fields).flatMap((field) =>
      values.filter((value) => JSON.stringify(value).includes('null')).map((value) => ({ [field]: value })),
    );
    const mixed = fc.dictionary(fc.constantFrom(...Object.keys(fields)), fc.constantFrom(null, { a: null }), {
      maxKeys: 3,
    });
    for (const spec of [null, ...singles, ...(await fc.sample(mixed, { seed: 1, numRuns: 40 }))]) {
      const body = widget({ metadata: { name: 'w', labels: null }, spec });
      const created = await admin.request('POST', `${path}?dryRun=All&fieldValidation=Strict`, body);
      if (created.status >= 300) continue;
      const applied = await apply(dropNulls(schema, body));
      expect
        .soft([applied.status, applied.body.spec], `${JSON.stringify(spec)}: ${applied.body.message}`)
        .toEqual([201, created.body.spec]);
      expect.soft(dropNulls(published, body)).toEqual(dropNulls(schema, body));
    }
  });
});
