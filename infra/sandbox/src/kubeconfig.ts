import { stringify } from 'yaml';

interface Access {
  server: string;
  /** PEM. */
  ca: string;
  token: string;
  namespace?: string;
}

/** The text of a kubeconfig with inline credentials and one context, `sandbox`. */
export function kubeconfigFor({ server, ca, token, namespace = 'default' }: Access): string {
  const name = 'sandbox';
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster: { server, 'certificate-authority-data': Buffer.from(ca).toString('base64') } }],
    users: [{ name, user: { token } }],
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    'current-context': name,
  };
  return stringify(config, { compat: 'yaml-1.1', lineWidth: 0 });
}
