import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, SETTING_NAMES } from './settings.ts';

test('each wrong setting is named, and no value is quoted', () => {
  const wrong = {
    SLIPWAY_PORT: 'eighty',
    SLIPWAY_ONLY: 'planer',
    SLIPWAY_REDIS_URL: 'http://:hunter2@redis',
    SLIPWAY_ENCRYPTION_KEY: 'hunter2',
    SLIPWAY_ADMIN_TOKEN: 'hunter2',
    SLIPWAY_TLS_KEY_FILE: '/nonexistent',
    SLIPWAY_RETENTION_REVISIONS: '1',
  };
  for (const name of Object.keys(wrong)) expect(() => readSettings(wrong)).toThrow(`${name}: `);
  expect(() => readSettings(wrong)).toThrow(/^(?![^]*hunter2)/);
});

test('a separate service must be given its Redis and its key', () => {
  expect(() => readSettings({ SLIPWAY_ONLY: 'applier' })).toThrow(/SLIPWAY_REDIS_URL[^]*SLIPWAY_ENCRYPTION_KEY/);
});

test('with nothing set it listens on loopback, and an empty variable counts as unset', () => {
  expect(readSettings({ SLIPWAY_PORT: '' })).toMatchObject({ SLIPWAY_HOST: '127.0.0.1', SLIPWAY_PORT: 8080 });
});

test('the table of settings has every one, and no other', () => {
  const page = readFileSync(join(import.meta.dirname, '../../docs/configuration.md'), 'utf8');
  expect([...page.matchAll(/^\| `(SLIPWAY_\w+)`/gm)].map(([, name]) => name)).toEqual(SETTING_NAMES);
});
