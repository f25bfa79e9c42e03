import { expect, test } from 'vitest';
import { foreignOwner, FORMER_MANAGERS } from './owners.ts';

const ref = { group: 'apps', kind: 'Deployment', namespace: 'shop', name: 'web' };
const ownerOf = (labels, annotations = {}) => foreignOwner({ name: 'web', labels, annotations }, ref);
const helm = (name) => ({ 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': 'shop' });
const tracked = (id) => ({ 'argocd.argoproj.io/tracking-id': id });

test.each([
  [{}, helm('web'), 'Helm release shop/web'],
  [{ 'app.kubernetes.io/managed-by': 'Helm', 'app.kubernetes.io/instance': 'web' }, {}, undefined],
  [{ 'kapp.k14s.io/app': '17' }, { 'kapp.k14s.io/identity': 'v1;shop/apps/Deployment/web;apps/v1' }, 'kapp app 17'],
  [{ 'kapp.k14s.io/app': '17' }, { 'kapp.k14s.io/identity': 'v1;shop/x.io/Db/web;x.io/v1' }, undefined],
  [{}, { 'config.k8s.io/owning-inventory': 'abc' }, 'kpt inventory abc'],
  [{}, tracked('store:apps/Deployment:shop/web'), 'Argo CD application store'],
  [{}, tracked('store:apps/Deployment:shop/api'), undefined],
  [{}, tracked('store:apps/Deployment:other/web'), undefined],
  [
    { 'kustomize.toolkit.fluxcd.io/name': 'a', 'kustomize.toolkit.fluxcd.io/namespace': 'b' },
    {},
    'Flux Kustomization b/a',
  ],
  [
    { 'helm.toolkit.fluxcd.io/name': 'a', 'helm.toolkit.fluxcd.io/namespace': 'b' },
    helm('web'),
    'Helm release shop/web and Flux HelmRelease b/a',
  ],
])('%j with %j belongs to %s', (labels, annotations, description) => {
  expect(ownerOf(labels, annotations)?.description).toBe(description);
});

test("Helm's record is found by a selector, which an annotation cannot widen", () => {
  expect(ownerOf({}, helm('web')).record).toMatchObject({
    kind: 'Secret',
    namespace: 'shop',
    labelSelector: 'owner=helm,name=web',
  });
  expect(ownerOf({}, helm('web,a!=b')).record).toBeUndefined();
});

test("kapp's marks and manifest copy go, and its label stays in selectors", () => {
  expect(ownerOf({ 'kapp.k14s.io/app': '17', app: 'web' }, { 'kapp.k14s.io/original': '{}' })).toMatchObject({
    marks: { labels: ['kapp.k14s.io/app'], annotations: ['kapp.k14s.io/original'] },
  });
});

test('controllers and hand edits are not former managers', () => {
  const managers = ['kubectl', 'helm', 'kustomize-controller', 'kubectl-edit', 'kube-controller-manager', 'slipway'];
  expect(managers.filter((name) => FORMER_MANAGERS.test(name))).toEqual(['kubectl', 'helm', 'kustomize-controller']);
});
