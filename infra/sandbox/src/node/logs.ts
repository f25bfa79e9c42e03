import { once } from 'node:events';
import { createServer, type Server } from 'node:https';
import type { Admin, Answer } from '../admin.ts';
import { type Pod, setting } from './pod.ts';

const DEFAULT_LOG = 'No container runs in the sandbox.';

/** Serves the one kubelet route that the API server needs for `pods/log`. */
export async function serveLogs(admin: Admin, tls: { cert: string; key: Buffer }): Promise<Server> {
  const server = createServer(tls, (request, response) => {
    void answer(admin, request.url!)
      .catch((error: unknown) => refusal(500, String(error)))
      .then(({ status, body }) => response.writeHead(status, { 'content-type': 'text/plain' }).end(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function answer(admin: Admin, target: string): Promise<Answer<Buffer>> {
  const { pathname, searchParams } = new URL(target, 'https://127.0.0.1');
  const [, route, namespace, name, container] = pathname.split('/');
  const pod = route === 'containerLogs' && name && (await admin.get<Pod>('v1', 'Pod', namespace, name));
  if (!pod) return refusal(404, 'The sandbox node serves only the logs of existing pods.');
  const { containerStatuses = [], initContainerStatuses = [] } = pod.status;
  const status = [...containerStatuses, ...initContainerStatuses].find((one) => one.name === container);
  const subject = `container "${container}" in pod "${name}"`;
  if (!status?.restartCount) {
    if (searchParams.get('previous') === 'true') return refusal(400, `previous terminated ${subject} not found`);
    if (!status || status.state.waiting) return refusal(400, `${subject} is waiting to start`);
  }
  return { status: 200, body: excerpt(setting(pod, 'log') ?? DEFAULT_LOG, searchParams) };
}

function excerpt(log: string, query: URLSearchParams): Buffer {
  const lines = log.replace(/\n$/, '').split('\n');
  const tail = lines.slice(Math.max(0, lines.length - Number(query.get('tailLines') ?? Infinity)));
  return Buffer.from(tail.map((line) => `${line}\n`).join('')).subarray(0, Number(query.get('limitBytes') ?? Infinity));
}

function refusal(status: number, message: string): Answer<Buffer> {
  return { status, body: Buffer.from(message) };
}
