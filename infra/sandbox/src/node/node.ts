import type { AddressInfo } from 'node:net';
import { Admin } from '../admin.ts';
import type { Connection } from '../types.ts';
import { Kubelet } from './kubelet.ts';
import { assignAddress, type Service } from './load-balancers.ts';
import { serveLogs } from './logs.ts';
import { Mirror } from './mirror.ts';
import { NODE_NAME, type Pod } from './pod.ts';
import { type Claim, type PersistentVolume, provision, reclaim } from './volumes.ts';

/** Starts the simulated node in this process. It serves logs with the API server's own certificate and `key`. */
export async function startNode(connection: Connection, key: Buffer): Promise<AsyncDisposable> {
  await using parts = new AsyncDisposableStack();
  const admin = parts.adopt(new Admin(connection), (client) => client.close());
  const logs = await serveLogs(admin, { cert: connection.ca, key });
  parts.defer(() => logs.close().closeAllConnections());
  await admin.send('POST', '/api/v1/nodes', nodeObject((logs.address() as AddressInfo).port));
  const kubelet = new Kubelet(admin);
  const pods = parts.use(new Mirror<Pod>(connection, '/api/v1/pods', (pod) => kubelet.reconcile(pod)));
  parts.use(new Mirror<Service>(connection, '/api/v1/services', (service) => assignAddress(admin, service)));
  parts.use(
    new Mirror<Claim>(connection, '/api/v1/persistentvolumeclaims', (one) => provision(admin, one, pods.objects)),
  );
  parts.use(new Mirror<PersistentVolume>(connection, '/api/v1/persistentvolumes', (one) => reclaim(admin, one)));
  return parts.move();
}

function nodeObject(logPort: number): object {
  const now = new Date().toISOString();
  return {
    metadata: {
      name: NODE_NAME,
      labels: { 'kubernetes.io/hostname': NODE_NAME, 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64' },
    },
    status: {
      addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
      daemonEndpoints: { kubeletEndpoint: { Port: logPort } },
      capacity: { cpu: '1000', memory: '4Ti', pods: '10000' },
      conditions: [
        { type: 'Ready', status: 'True', reason: 'KubeletReady', lastHeartbeatTime: now, lastTransitionTime: now },
      ],
    },
  };
}
