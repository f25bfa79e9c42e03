import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A plain HTTP server on loopback, closed with `stack`. Gives its URL. */
export async function serveOnLoopback(
  stack: AsyncDisposableStack,
  listener: (...args: Parameters<RequestListener>) => unknown,
) {
  const server = createServer((request, response) => void listener(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  stack.defer(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
