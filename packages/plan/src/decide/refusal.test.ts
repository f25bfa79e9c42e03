import { expect, test } from 'vitest';
import { blames } from './refusal.ts';

const old = { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { namespace: 'shop', name: 'web' } };

test.each([
  ['admission webhook "nginx" denied the request: host "a.test" is already defined in ingress shop/web', true],
  ['admission webhook "hosts" denied the request: the host belongs to web.', true],
  ['admission webhook "nginx" denied the request: host "a.test" is already defined in ingress other/web', false],
  ['admission webhook "hosts" denied the request: web-2 may not use web.example.com', false],
  ['ingresses "web" is forbidden: exceeded quota: counts', false],
])('%s blames the old object: %s', (message, blamed) => {
  expect(blames({ status: 400, message, causes: [] }, old)).toBe(blamed);
});
