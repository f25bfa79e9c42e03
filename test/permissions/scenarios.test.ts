import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const root = join(import.meta.dirname, 'scenarios');
const options = { scope: 'cluster', takeOver: true } as const;

/** Writing the Role last makes this one work, and Slipway finds that order. */
const SAVED_BY_ORDER = ['lockout-narrow-own-role'];

/**
 * Each folder has what an admin applies first (setup.yaml), optionally an earlier revision (before.yaml) and a change
 * by the admin after it (revoke.yaml), the deploy under test, and what really performing it gave (expect.json).
 */
describe.concurrent('permission scenario', () => {
  test.for(readdirSync(root))('%s', async (name) => {
    const file = (base: string) =>
      existsSync(join(root, name, base)) ? readFileSync(join(root, name, base), 'utf8') : '';
    const namespace = `perm-${name}`;
    const team = await Team.register(platform, namespace, { clusterScope: true, sharedNamespaces: true });
    const asAdmin = async (manifests: string) => {
      const applied = await platform.kube.apply(manifests);
      for (const { apiVersion, kind, metadata } of applied.filter((each) => each.aggregationRule)) {
        while (!((await platform.kube.get(apiVersion, kind, undefined, metadata.name)).rules?.length >= 2));
      }
      await team.authorizerCaughtUp();
    };
    await asAdmin(file('setup.yaml'));
    if (file('before.yaml')) await team.install(file('before.yaml'), options);
    await asAdmin(file('revoke.yaml'));

    if (!JSON.parse(file('expect.json')).allowed && !SAVED_BY_ORDER.includes(name)) {
      const { missingPermissions, grantManifest } = await team.reject(file('deploy.yaml'), options);
      expect(missingPermissions).not.toEqual([]);
      expect(await team.get('v1', 'ConfigMap', 'canary')).toBeUndefined();
      await asAdmin(grantManifest!);
    }
    await team.install(file('deploy.yaml'), options);
  });
});
