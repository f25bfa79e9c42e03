import { Pool } from 'undici';
import type { Site } from './rig.ts';

const METADATA = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1';

/** The API server's own limit: only the requests that a checked deploy cannot do without, ready-made, 64 at a time. */
export function bareRequests(stack: AsyncDisposableStack, { namespace, connection: { server, ca, token } }: Site) {
  const pool = stack.adopt(new Pool(server, { connections: 64, allowH2: false, connect: { ca } }), (each) =>
    each.close(),
  );
  const collection = ({ apiVersion, kind }) =>
    `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}/namespaces/${namespace}/${kind.toLowerCase()}s`;
  const send = async (method: string, path: string, headers: object, body?: string) => {
    const answer = await pool.request({
      method,
      path,
      headers: { authorization: `Bearer ${token}`, ...headers },
      body,
    });
    await answer.body.arrayBuffer();
    if (answer.statusCode >= 300 && !path.includes('dryRun'))
      throw new Error(`${method} ${path} gave ${answer.statusCode}`);
  };
  const applyAll = (objects, query = '') =>
    Promise.all(
      objects.map((object) =>
        send(
          'PATCH',
          `${collection(object)}/${object.metadata.name}?fieldManager=bare${query}`,
          { 'content-type': 'application/apply-patch+yaml' },
          JSON.stringify(object),
        ),
      ),
    );
  return {
    connect: () => Promise.all(Array.from({ length: 64 }, () => send('GET', '/version', {}))),
    /** One list for each kind, then a dry run and an apply of each changed object. */
    async deploy(all, changed) {
      await Promise.all(
        [...new Set(all.map(collection))].map((path) => send('GET', path as string, { accept: METADATA })),
      );
      await applyAll(changed, '&dryRun=All');
      const isBinding = ({ kind }) => kind === 'RoleBinding';
      await applyAll(changed.filter((object) => !isBinding(object)));
      await applyAll(changed.filter(isBinding));
    },
  };
}
