import type { Admin } from '@slipway/sandbox';

const APP = { 'kapp.k14s.io/app': '1700000000000000000' };
const OWNERSHIP = { ...APP, 'kapp.k14s.io/association': 'v1.0123456789abcdef0123456789abcdef' };

/** Creates objects as kapp 0.60 leaves them: labelled down to selectors and pod templates, with a copy of the manifest. */
export async function installAsKapp(kube: Admin, namespace: string, objects: object[]) {
  for (const object of structuredClone(objects)) {
    const { apiVersion, kind, metadata, spec } = object;
    const group = apiVersion.includes('/') ? apiVersion.split('/')[0] : '';
    metadata.labels = { ...metadata.labels, ...OWNERSHIP };
    if (spec?.template) Object.assign(spec.template.metadata.labels, OWNERSHIP);
    if (spec?.selector) Object.assign(spec.selector.matchLabels ?? spec.selector, APP);
    metadata.annotations = {
      ...metadata.annotations,
      'kapp.k14s.io/identity': `v1;${namespace}/${group}/${kind}/${metadata.name};${apiVersion}`,
      'kapp.k14s.io/original': JSON.stringify(object),
      'kapp.k14s.io/original-diff-md5': '0123456789abcdef0123456789abcdef',
    };
    const collection = `/${group ? 'apis' : 'api'}/${apiVersion}/namespaces/${namespace}/${kind.toLowerCase()}s`;
    await kube.send('POST', `${collection}?fieldManager=kapp`, object);
  }
}
