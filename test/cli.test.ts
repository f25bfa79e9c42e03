import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@slipway/processes';
import { describe, test } from 'vitest';
import { asYaml, cliOf, hasPty, idIn, slipway, start, useFolders } from './support/cli.ts';
import { configMap, deployment, job, secret } from './support/objects.ts';
import { unique, usePlatform } from './support/platform.ts';
import { Team, type TeamOptions } from './support/team.ts';

const platform = usePlatform();
const folder = useFolders();
const held = deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } });
const invalid = { ...configMap('bad'), data: { 'not a key': 'x' } };

async function setUp(options?: TeamOptions) {
  const team = await Team.create(platform, options);
  const cli = cliOf(team);
  const inTerminal = (objects: object[], ...flags: string[]) =>
    start(['deploy', ...cli.target, '-f', folder({ 'a.yaml': asYaml(...objects) }), ...flags], {
      env: cli.env,
      pty: true,
    });
  const statusOf = async (id: string) => (await team.api.send('GET', `/v1/deploys/${id}`)).status;
  return { team, cli, inTerminal, statusOf };
}

describe.concurrent('with a server', () => {
  test('deploys a folder as it is, and plans changes to it', async ({ expect }) => {
    const { team, cli } = await setUp();
    const path = folder({
      'a.yaml': asYaml(configMap('a')),
      'deep/b.json': JSON.stringify(configMap('b')),
      'kustomization.yaml': 'resources: [a.yaml]',
      'values.yaml': 'replicas: 3',
      'README.md': '# Shop',
      '.git/config.yaml': '{',
    });
    const args = [...cli.target, '-f', path, '--exclude', 'values.yaml'];
    const deployed = await cli.run('deploy', ...args);
    expect(deployed).toMatchObject({ code: 0, stderr: '' });
    expect(deployed.stdout).toMatch(/created +ConfigMap\/b[^]*kustomize build[^]*succeeded in .*: 2 created/);
    expect((await cli.run('plan', ...args, '--exit-code')).code).toBe(0);
    const planned = await cli.plan([configMap('a', { key: 'new' })], '--exit-code');
    expect(planned.code).toBe(7);
    expect(planned.stdout).toMatch(/~ update +ConfigMap\/a[^]*- +key: value\n +\+ +key: new[^]*- delete +ConfigMap\/b/);
    expect((await team.get('v1', 'ConfigMap', 'a')).data.key).toBe('value');
    const trace = await cli.run('trace', idIn(deployed.stdout), '--all');
    expect(trace.stdout).toMatch(
      /apply ConfigMap\/a[^]*PATCH[^]* of \d.* (waiting for|planning|queued|checking|in the)/,
    );
  });

  test('prints missing permissions as a table, with a grant that works', async ({ expect }) => {
    const { team, cli } = await setUp({
      rules: [{ apiGroups: [''], resources: ['secrets'], verbs: ['get', 'patch'] }],
    });
    const objects = [secret('db', { password: 'correct-horse' })];
    const { code, stdout } = await cli.deploy(objects);
    expect(code).toBe(3);
    expect(stdout).toMatch(new RegExp(`create +secrets +${team.namespace} +Secret/db`));
    await platform.kube.apply(/^apiVersion:[^]*?\n\n/m.exec(stdout)![0]);
    await team.authorizerCaughtUp();
    expect((await cli.deploy(objects)).code).toBe(0);
  });

  test('shows validation events and skipped objects in every form of output', async ({ expect }) => {
    const { cli } = await setUp();
    const send = (verb: 'deploy' | 'plan', ...flags: string[]) =>
      cli[verb]([configMap('good'), invalid], '--validation-policy', 'SkipInvalid', ...flags);
    const deployed = await send('deploy');
    const id = idIn(deployed.stdout);
    for (const { code, stdout } of [deployed, await send('plan'), await cli.run('status', id)]) {
      expect(code).toBe(4);
      expect(stdout.match(/error \[invalid-object] stdin:3/g)).toHaveLength(1);
      expect(stdout).toMatch(/skipped +ConfigMap\/bad/);
    }
    for (const json of [JSON.parse((await send('deploy', '-o', 'json')).stdout), await cli.json('status', id)])
      expect(json).toMatchObject({
        status: 'partial',
        validationEvents: [{ code: 'invalid-object' }],
        skipped: [{ object: { name: 'bad' } }],
      });
    expect((await cli.deploy([configMap('good'), invalid])).stdout).not.toContain('skipped');
  });

  test('diagnoses a failure and follows its rollback, passing on no control sequence', async ({ expect }) => {
    const { team, cli } = await setUp();
    await team.install([configMap('a')]);
    const pod = { 'sandbox.slipway/fail': 'crash', 'sandbox.slipway/log': 'no such table\x1b[2J\x9b1m' };
    const failed = await cli.deploy([configMap('a'), job('migrate', { pod })], '--rollback-on-failure');
    expect(failed.code).toBe(1);
    expect(failed.stdout).toMatch(
      /Log of migrate-[^]*no such table\\u001b\[2J[^]*Rollback of shop to revision 1[^]*succeeded/,
    );
    const json = await cli.run('status', idIn(failed.stdout), '-o', 'json');
    expect(JSON.parse(json.stdout).problems[0].diagnosis.logs[0].tail).toContain('\x9b');
    expect(failed.stdout + json.stdout).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test('takes an app through its life', async ({ expect }) => {
    const { team, cli } = await setUp();
    const app = (verb: string, ...flags: string[]) => cli.run(verb, '-a', 'shop', ...flags);
    const value = async () => (await team.get('v1', 'ConfigMap', 'a'))?.data.key;
    for (const key of ['one', 'two']) await team.install([configMap('a', { key }), deployment('web')]);
    expect((await app('history')).stdout).toMatch(/^2 .*1 updated[^]*^1 .*2 created/m);
    expect([(await app('rollback')).code, await value()]).toEqual([0, 'one']);
    await platform.kube.apply(configMap('a', { key: 'edited' }), { namespace: team.namespace });
    expect(await app('drift', '--exit-code')).toMatchObject({
      code: 7,
      stdout: expect.stringMatching(/changed +ConfigMap\/a/),
    });
    expect([(await app('drift', '--repair')).code, await value()]).toEqual([0, 'one']);
    await app('drift', '--every', '1h30m');
    expect((await cli.run('apps')).stdout).toMatch(/shop .* every 5400s/);
    await app('drift', '--unschedule');
    expect((await cli.json('apps', '-a', 'shop')).driftSchedule).toBeUndefined();
    expect((await app('restart')).stdout).toMatch(/ready +Deployment\/web/);
    expect((await app('delete', '-n', 'elsewhere')).code).toBe(2);
    expect([(await app('delete', '--orphan')).code, await value()]).toEqual([0, 'one']);
    expect((await cli.run('recover', ...cli.target)).stdout).toMatch(/adopt +ConfigMap\/a[^]*succeeded/);
    expect([(await app('delete')).code, await value()]).toEqual([0, undefined]);
  });

  test('says what to do when the tenant needs an approver', async ({ expect }) => {
    const { team, cli } = await setUp({ tenant: { requireApproval: true } });
    const parked = await cli.deploy([configMap('a')]);
    const id = idIn(parked.stdout);
    expect(parked).toMatchObject({
      code: 6,
      stdout: expect.stringContaining(`approve token to run:\n  slipway approve ${id}`),
    });
    expect((await cli.run('approve', id)).code).toBe(8);
    const watcher = start(['status', id, '--watch'], cli);
    await watcher.sees(/awaiting-approval/);
    const env = { ...cli.env, SLIPWAY_TOKEN: (await team.tokenWithRole('approve')).token };
    expect((await slipway(['approve', id], { env })).code).toBe(0);
    expect(await watcher.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('1 created') });
  });

  test('approves a deploy that has yet to be planned', async ({ expect }) => {
    const { team, cli } = await setUp();
    const ahead = await team.submit([held]);
    const { id } = await team.submit([configMap('a')], { mode: 'approve' });
    const approving = start(['approve', id], cli);
    await approving.sees(/Waiting until/);
    await team.api.send('POST', `/v1/deploys/${ahead.id}/cancel`);
    expect(await approving.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('1 created') });
  });

  test('leaves a deploy running on a signal, and cancels it by id', async ({ expect }) => {
    const { cli, statusOf } = await setUp();
    const running = start(['deploy', ...cli.target, '-f', '-'], { env: cli.env, input: asYaml(held) });
    const [, id] = await running.sees(/([0-9a-f]{20})[^]*waiting/);
    running.child.kill('SIGTERM');
    expect([(await running.ended).code, await statusOf(id)]).toEqual([130, 'applying']);
    expect(await cli.run('cancel', id)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Written: Deployment/web'),
    });
    expect((await cli.run('status', id)).code).toBe(5);
  });

  test('takes the files of a shell glob after one -f', async ({ expect }) => {
    const { cli } = await setUp();
    const path = folder({ 'a.yaml': asYaml(configMap('a')), 'b.yaml': asYaml(configMap('b')) });
    const args = ['plan', '-f', join(path, 'a.yaml'), join(path, 'b.yaml'), ...cli.target, '-f', '-'];
    expect((await slipway(args, { env: cli.env, input: asYaml(configMap('c')) })).stdout).toContain('3 to create');
  });

  test('names the deploy that it is queued behind', async ({ expect }) => {
    const { team, cli } = await setUp();
    const ahead = await team.submit([held]);
    const behind = start(['deploy', ...cli.target, '-f', '-'], { env: cli.env, input: asYaml(configMap('a')) });
    await behind.sees(new RegExp(`still under way.*slipway cancel ${ahead.id}`));
    await cli.run('cancel', ahead.id);
    expect((await behind.ended).code).toBe(0);
  });

  test("prints the package's version", async ({ expect }) => {
    const { version } = JSON.parse(readFileSync(join(import.meta.dirname, '../package.json'), 'utf8'));
    expect(await slipway(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  test('serve says that it has no home cluster, and names the setting of a Redis that is away', async ({ expect }) => {
    const args = ['serve', '--port', '0', '--data-dir', folder()];
    const serving = start(args);
    await serving.sees(/no home cluster.*--kubeconfig/).finally(() => serving.child.kill());
    await serving.ended;
    const away = await slipway([...args, '--redis', `redis://127.0.0.1:${await freePort()}`]);
    expect(away).toMatchObject({ code: 8, stderr: expect.stringContaining('error: SLIPWAY_REDIS_URL (--redis)') });
  });

  test('administers tenants, tokens and clusters', async ({ expect }) => {
    const env = { SLIPWAY_URL: platform.api.url, SLIPWAY_TOKEN: platform.api.token };
    const name = unique('acme');
    const admin = async (line: string, input?: string) => {
      const { code, stdout, stderr } = await slipway(line.split(' '), { env, input });
      expect(code, stderr).toBe(0);
      return stdout;
    };
    const stored = () => platform.api.send('GET', `/v1/tenants/${name}`);
    await admin(`tenant set ${name} --namespaces ${name},${name}-* --service-accounts ci --require-approval`);
    await admin(`tenant trust ${name} --issuer https://ci.example.test --audience slipway --claim repo=a=b`);
    await admin(`tenant set ${name} --max-running 3`);
    expect(await stored()).toMatchObject({
      requireApproval: true,
      limits: { running: 3 },
      oidc: [{ claims: { repo: 'a=b' } }],
    });
    await admin(`tenant distrust ${name} --issuer https://ci.example.test`);
    expect((await stored()).oidc).toEqual([]);
    expect(await admin(`tenant webhook ${name} --url http://127.0.0.1:${await freePort()}/`)).toMatch(/^whsec_/m);
    const token = (await admin(`token create -t ${name} --role read --expires-in 1d`)).trim();
    const whoami = () => slipway(['whoami'], { env: { ...env, SLIPWAY_TOKEN: token } });
    expect((await whoami()).stdout).toContain(`role read in the tenant ${name}`);
    await admin(`token revoke -t ${name} ${JSON.parse(await admin(`token list -t ${name} -o json`)).items[0].id}`);
    expect(await whoami()).toMatchObject({ code: 8, stderr: expect.stringContaining('SLIPWAY_TOKEN') });
    await admin(`cluster set edge -t ${name} --kubeconfig -`, readFileSync(platform.sandbox.kubeconfig, 'utf8'));
    expect(await admin(`cluster list -t ${name}`)).toContain(platform.sandbox.server);
    await admin(`cluster delete edge -t ${name}`);
    await admin(`tenant delete ${name}`);
    expect(await admin('tenant list')).not.toContain(name);
    expect(await admin('rules')).toMatch(/^apiVersion: slipway\/v1\nkind: Config/);
  });

  test('names the cause of each mistake, with no stack', async ({ expect }) => {
    const { cli } = await setUp();
    const path = folder({ 'a.yaml': asYaml(configMap('a')) });
    const deploy = ['deploy', ...cli.target, '-f', path];
    const cases: [string[], object, number, RegExp][] = [
      [['deploy', '-a', 'shop', '-n', 'x', '-f', path], cli.env, 2, /exactly one of --service-account and --cluster/],
      [['deploy', '-a', 'shop', '-f', path], cli.env, 2, /-n and exactly one of.*unset SLIPWAY_URL/],
      [[...deploy, '--dry-run=server'], cli.env, 2, /slipway plan/],
      [['apply', '-f', path], {}, 2, /'apply'\nUse "slipway deploy"/],
      [['status', '-a', 'shop'], {}, 2, /slipway deploys -a APP/],
      [['rollback', '-a', 'shop', '--version', '3'], cli.env, 2, /unknown option '--version'/],
      [['apps'], { ...cli.env, SLIPWAY_URL: cli.env.SLIPWAY_URL.replace('http', 'https') }, 8, /with http:/],
      [[...deploy, '--context', 'prod'], cli.env, 2, /SLIPWAY_URL is set/],
      [[...deploy, '--confirm-delete', '*'], cli.env, 2, /--confirm-delete: use Kind\/name/],
      [[...deploy, '-n', 'other'], cli.env, 8, /--namespace: This tenant may not/],
      [['deplyo'], {}, 2, /Did you mean.*deploy/],
      [['apps'], { ...cli.env, SLIPWAY_URL: 'localhost:8080' }, 2, /SLIPWAY_URL must be/],
      [['apps'], { ...cli.env, SLIPWAY_URL: `http://127.0.0.1:${await freePort()}` }, 8, /ECONNREFUSED.*\n.*unset it/],
      [['tenant', 'list'], {}, 2, /needs a server/],
      [['apps', '--data-dir', folder()], {}, 8, /no kubeconfig at \/nonexistent\/.kube\/config/],
      [
        ['apps', '--data-dir', folder()],
        { KUBECONFIG: join(folder({ config: '' }), 'config') },
        8,
        /config has no current context/,
      ],
      [['rotate-key', '--data-dir', folder()], {}, 8, /no records in.*--redis or --data-dir/],
      [['apps', '--data-dir', folder(), '--kubeconfig', join(path, 'none')], {}, 8, /cannot be read/],
      [['serve', '--data-dir', folder(), '--port', 'x'], {}, 8, /SLIPWAY_PORT/],
      [['serve', '--data-dir', folder()], { PATH: path }, 8, /redis-server could not be found[^]*--redis/],
    ];
    for (const [args, env, code, message] of cases) {
      const result = await slipway(args, { env });
      expect(result, args.join(' ')).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) });
      expect(result.stderr).not.toMatch(/^\s+at /m);
    }
  });

  test('loads no library but commander, and not the global fetch', async ({ expect }) => {
    const { cli } = await setUp();
    const spy = `import { registerHooks } from 'node:module';
      registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });
      process.on('exit', () => console.error(process.moduleLoadList.join('\\n')));`;
    const nodeArgs = ['--import', join(folder({ 'spy.mjs': spy }), 'spy.mjs')];
    const input = asYaml(configMap('a'));
    const { code, stderr } = await slipway(['deploy', ...cli.target, '-f', '-'], { env: cli.env, nodeArgs, input });
    expect(code).toBe(0);
    const loaded = [...stderr.matchAll(/^file:.*\/(?:node_modules|packages|services|infra)\/([^/]+)/gm)];
    expect(new Set(loaded.map(([, name]) => name))).toEqual(new Set(['cli', 'client', 'contract', 'commander']));
    expect(stderr).not.toContain('undici');
  });
});

describe.concurrent.skipIf(!hasPty)('in a terminal', () => {
  test('shows the plan and applies it only on a yes, also with manifests on standard input', async ({ expect }) => {
    const { team, cli, inTerminal } = await setUp();
    for (const keys of ['\n', '\x03']) {
      const declined = inTerminal([configMap('a')]);
      await declined.sees(/create[^]*ConfigMap\/a[^]*1 to create\. Go ahead\?/);
      declined.type(keys);
      expect(await declined.ended).toMatchObject({ code: 5, stdout: expect.stringMatching(/Nothing\s+was\s+written/) });
    }
    expect(await team.get('v1', 'ConfigMap', 'a')).toBeUndefined();
    const pty = `echo '${asYaml(configMap('a'))}'`;
    const agreed = start(['deploy', ...cli.target, '-f', '-'], { env: { ...cli.env, NO_COLOR: '1' }, pty });
    await agreed.sees(/Go ahead/);
    agreed.type('y\n');
    const { code, stdout } = await agreed.ended;
    expect([code, (await team.get('v1', 'ConfigMap', 'a')).data]).toEqual([0, { key: 'value' }]);
    for (const styleEnd of ['\x1b[22m', '\x1b[39m']) expect(stdout).not.toContain(styleEnd);
    expect((await inTerminal([configMap('a')]).ended).code).toBe(0);
  });

  test('does not run a plan that changed while the question stood', async ({ expect }) => {
    const { team, inTerminal } = await setUp();
    await team.install([configMap('a')]);
    const asking = inTerminal([configMap('a', { key: 'new' })]);
    await asking.sees(/Go ahead/);
    await team.install([configMap('a'), configMap('b')]);
    asking.type('y\n');
    expect(await asking.ended).toMatchObject({ code: 3, stdout: expect.stringContaining('plan-changed') });
  });

  test.for([
    ['y\n', 5, 'cancelled'],
    ['\x03', 130, 'applying'],
  ] as const)('Ctrl-C offers to cancel, and %j exits with %i', async ([keys, code, status], { expect }) => {
    const { cli, inTerminal, statusOf } = await setUp();
    const running = inTerminal([held], '-y');
    const [, id] = await running.sees(/([0-9a-f]{20})[^]*Deployment\/web: /);
    running.type('\x03');
    await running.sees(/Cancel the deploy/);
    running.type(keys);
    expect([(await running.ended).code, await statusOf(id)]).toEqual([code, status]);
    await cli.run('cancel', id);
  });
});
