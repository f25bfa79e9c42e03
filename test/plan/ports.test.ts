import { describe, expect, test } from 'vitest';
import { service } from '../support/objects.ts';
import { annotated, findings } from '../support/plans.ts';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
/** The cluster allocates from the lowest ports last, so no other test's Service gets one of these. */
const exposed = (name: string, nodePort: number, metadata = {}) =>
  service(name, { type: 'NodePort', ports: [{ name: 'http', port: 80, nodePort }] }, metadata);

describe.concurrent('a node port', () => {
  test('may not be asked for by two Services of the bundle', async () => {
    const team = await Team.create(platform);
    const deploy = await team.reject([exposed('first', 30_041), exposed('second', 30_041)]);
    expect(findings(deploy)).toEqual(['invalid-object second']);
  });

  test('passes to a renamed Service if a rule deletes the old one first', async () => {
    const team = await Team.create(platform);
    await team.install([exposed('old', 30_042, annotated({ 'kapp.k14s.io/change-group': 'old' }))]);
    expect(findings(await team.reject([exposed('new', 30_042)]))).toEqual(['invalid-object new']);
    await team.install([
      exposed('new', 30_042, annotated({ 'kapp.k14s.io/change-rule': 'upsert after deleting old' })),
    ]);
    expect(await team.get('v1', 'Service', 'old')).toBeUndefined();
  });
});
