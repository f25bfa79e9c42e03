import { describe, expect, test } from 'vitest';
import { configMap } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();

describe.concurrent('a request', () => {
  test('with neither identity, or both, is refused at once and stores nothing', async () => {
    const team = await Team.create(platform);
    const { serviceAccountName, ...neither } = team.body([configMap('a')]);
    for (const [body, word] of [
      [neither, 'neither'],
      [{ ...neither, serviceAccountName, cluster: 'edge' }, 'both'],
    ] as const) {
      const answer = await team.api.request('POST', '/v1/deploys', body);
      expect([answer.status, answer.headers.get('content-type')]).toEqual([
        400,
        'application/problem+json; charset=utf-8',
      ]);
      expect(answer.body.detail).toContain(`exactly one of serviceAccountName and cluster: the request has ${word}`);
    }
    expect((await team.api.send('GET', '/v1/deploys')).items).toEqual([]);
    const { paths } = await platform.api.send('GET', '/openapi.json');
    expect(paths['/v1/deploys'].post.requestBody.content['application/json'].schema.oneOf).toEqual([
      { required: ['serviceAccountName'] },
      { required: ['cluster'] },
    ]);
  });

  test('is told of every wrong field at once', async () => {
    const team = await Team.create(platform);
    const { body } = await team.api.request('POST', '/v1/deploys', {
      app: 'Shop:1',
      manifests: 3,
      wiat: false,
      confirmDelete: ['Namespace/*'],
    });
    expect(body.errors.map(({ field }) => field).sort()).toEqual([
      'app',
      'confirmDelete[0]',
      'manifests',
      'namespace',
      'serviceAccountName',
      'wiat',
    ]);
  });

  test.for([
    ['a form', 'application/x-www-form-urlencoded', 'a=b', 415, 'application/yaml'],
    ['broken JSON', 'application/json', '{"manifests": hunter2-hunter2}', 400, 'not valid JSON'],
    ['UTF-16', 'application/yaml', Buffer.from('\ufeffkind: hunter2', 'utf16le'), 400, 'not UTF-8'],
    ['over 64 MiB', 'application/yaml', Buffer.alloc(65 * 2 ** 20, 'a'), 413, '64 MiB'],
  ] as const)('as %s is refused by name, without being quoted', async ([, type, body, status, cause]) => {
    const team = await Team.create(platform);
    const headers = { authorization: `Bearer ${team.api.token}`, 'content-type': type };
    const response = await fetch(`${team.api.url}/v1/deploys`, { method: 'POST', headers, body });
    const { detail } = await response.json();
    expect([response.status, detail]).toEqual([status, expect.stringContaining(cause)]);
    expect(detail).not.toContain('hunter2');
  });

  test('with a repeated Idempotency-Key gives the same deploy, unless the body differs', async () => {
    const [team, other] = await Promise.all([Team.create(platform), Team.create(platform)]);
    const post = (who: Team, name: string) =>
      who.api.request('POST', '/v1/deploys', who.body([configMap(name)]), { 'idempotency-key': 'build 7' });
    const answers = await Promise.all([1, 2, 3, 4].map(() => post(team, 'a')));
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
    await team.api.settled(answers[0].body);
    expect((await post(team, 'a')).body).toMatchObject({ id: answers[0].body.id, status: 'succeeded' });
    expect((await post(team, 'b')).status).toBe(422);
    expect((await post(other, 'b')).status).toBe(202);
  });

  test('lists deploys in pages, by app and by status', async () => {
    const team = await Team.create(platform);
    const deploys = [];
    for (const app of ['a', 'b', 'a', 'a'])
      deploys.unshift(await team.deploy(app === 'b' ? 'kind: [' : [configMap(app)], { app }));
    const ids = ({ items }) => items.map(({ id }) => id);
    const first = await team.api.send('GET', '/v1/deploys?limit=3');
    const second = await team.api.send('GET', `/v1/deploys?limit=3&cursor=${first.next}`);
    expect([...ids(first), ...ids(second), second.next]).toEqual([...ids({ items: deploys }), undefined]);
    expect(ids(await team.api.send('GET', '/v1/deploys?app=a'))).toHaveLength(3);
    expect(ids(await team.api.send('GET', '/v1/deploys?status=rejected'))).toEqual([deploys[2].id]);
  });
});
