import { writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { Agent, request as forward } from 'node:https';
import { join } from 'node:path';
import { readSettings, startHost } from '@slipway/app';
import { kubeconfigFor } from '@slipway/sandbox';
import { parse } from 'yaml';
import { serveOnLoopback } from './loopback-server.ts';
import { startBackends, type PlatformOptions } from './platform.ts';
import { Rest } from './rest.ts';

/** `lose-answer` lets the server do the work, and then cuts the connection. */
export type Fault = { status: number; headers?: Record<string, string> } | 'drop' | 'lose-answer' | undefined;

/** A platform whose requests to the real API server pass a proxy that `inject` can make misbehave. */
export async function startBehindProxy(
  stack: AsyncDisposableStack,
  inject: (request: IncomingMessage) => Fault,
  options?: PlatformOptions,
) {
  const backends = await startBackends(stack, options);
  const { server, ca, adminToken } = backends.sandbox;
  const agent = stack.adopt(new Agent({ ca, keepAlive: true }), (each) => each.destroy());
  const load = { now: 0, most: 0 };
  const url = await serveOnLoopback(stack, (request, response) => {
    const fault = inject(request);
    if (fault === 'drop') return request.socket.destroy();
    if (typeof fault === 'object') return response.writeHead(fault.status, fault.headers).end();
    if (!request.url?.includes('watch=')) {
      load.most = Math.max(load.most, ++load.now);
      response.on('close', () => load.now--);
    }
    const upstream = forward(
      server + request.url,
      { method: request.method, headers: { ...request.headers, host: new URL(server).host }, agent },
      (answer) => {
        if (fault === 'lose-answer') request.socket.destroy();
        else answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      },
    );
    response.on('close', () => response.writableFinished || upstream.destroy());
    return request.pipe(upstream.on('error', () => response.destroy()));
  });
  const kubeconfig = parse(kubeconfigFor({ server: url, ca, token: adminToken }));
  kubeconfig.clusters[0].cluster = { server: url, 'insecure-skip-tls-verify': true };
  const path = join(backends.dir, 'kubeconfig');
  writeFileSync(path, JSON.stringify(kubeconfig));
  const host = stack.adopt(await startHost(readSettings({ ...backends.env, SLIPWAY_KUBECONFIG: path })), (each) =>
    each.stop(),
  );
  return { ...backends, load, api: new Rest(host.url, backends.env.SLIPWAY_ADMIN_TOKEN) };
}
