import type { Admin } from '../admin.ts';
import type { Metadata } from '../types.ts';

export interface Service {
  metadata: Metadata;
  spec: { type: string; clusterIP: string; loadBalancerClass?: string };
  status: { loadBalancer?: { ingress?: object[] } };
}

/** Gives a LoadBalancer Service its own cluster address, which is on loopback. One that names a class is not ours. */
export async function assignAddress(admin: Admin, { metadata, spec, status }: Service): Promise<void> {
  if (spec.type !== 'LoadBalancer' || spec.loadBalancerClass || status.loadBalancer?.ingress?.length) return;
  const patch = { status: { loadBalancer: { ingress: [{ ip: spec.clusterIP }] } } };
  await admin.patch('v1', 'Service', metadata.namespace, metadata.name, patch, 'status');
}
