import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { loopbackUrl } from './loopback.ts';

export interface Relay {
  /** The target's URL, leading through the relay. */
  url: string;
  port: number;
  /** Cuts every open connection. New ones are still accepted. */
  dropConnections(): void;
  close(): Promise<void>;
}

/** Relays TCP to `target`, a loopback URL with a port, and adds `delayMs` to each round trip. */
export async function startRelay({ target, delayMs }: { target: string; delayMs: number }): Promise<Relay> {
  const url = loopbackUrl(target, "The relay's target");
  const destination = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    const upstream = connect({ ...destination, noDelay: true, allowHalfOpen: true });
    for (const socket of [client, upstream]) sockets.add(socket.on('close', () => sockets.delete(socket)));
    forward(client, upstream, Math.floor(delayMs / 2));
    forward(upstream, client, Math.ceil(delayMs / 2));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  url.host = `127.0.0.1:${port}`;
  const dropConnections = (): void => sockets.forEach((socket) => socket.destroy());
  const close = async (): Promise<void> => {
    dropConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  return { url: url.href.replace(/\/$/, ''), port, dropConnections, close };
}

// Timers of equal length fire in the order they were set, which keeps the bytes in order.
function forward(from: Socket, to: Socket, delayMs: number): void {
  const later = (step: () => void): unknown => (delayMs > 0 ? setTimeout(step, delayMs) : step());
  from.on('data', (chunk) => later(() => to.write(chunk) || from.pause()));
  to.on('drain', () => from.resume());
  from.on('end', () => later(() => to.end()));
  from.on('error', () => later(() => to.destroy()));
}
