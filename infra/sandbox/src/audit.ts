import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Admin } from './admin.ts';
import type { SandboxInfo } from './types.ts';
import { until } from './until.ts';

/** One request. Fields that do not apply to it are empty strings. */
export interface AuditEvent {
  user: string;
  verb: string;
  resource: string;
  subresource: string;
  group: string;
  namespace: string;
  name: string;
  /** Read from the URL: the log does not hold the body of a delete. */
  dryRun: boolean;
  code: number;
  userAgent: string;
  uri: string;
  receivedAt: string;
  auditId: string;
}

interface Entry {
  auditID: string;
  requestURI: string;
  requestReceivedTimestamp: string;
  verb: string;
  user: { username?: string };
  userAgent?: string;
  objectRef?: { resource?: string; subresource?: string; apiGroup?: string; namespace?: string; name?: string };
  responseStatus?: { code: number };
}

const SENTINEL = '/livez/ping?audit-sentinel=';

/** Reads the API server's own record of who asked for what. */
export class Audit {
  readonly #info: SandboxInfo;

  constructor(info: SandboxInfo) {
    this.#info = info;
  }

  /** A place in the log after every request answered so far. */
  async mark(): Promise<number> {
    const { size } = await stat(this.#info.auditLog);
    return size + (await this.#readToNow(size)).length;
  }

  /** The requests answered since `mark`, in order of arrival. A watch counts when it opens. */
  async since(mark: number): Promise<AuditEvent[]> {
    const lines = (await this.#readToNow(mark)).toString().split('\n').filter(Boolean);
    const events = lines.map((line) => toEvent(JSON.parse(line) as Entry));
    // A streamed answer is logged twice, and a caller may reuse an audit id.
    const unique = new Map(events.map((event) => [`${event.receivedAt} ${event.auditId}`, event]));
    return [...unique.keys()]
      .sort()
      .map((key) => unique.get(key)!)
      .filter((event) => !event.uri.startsWith(SENTINEL));
  }

  // Makes a request of its own, and reads up to the end of that request's line.
  async #readToNow(start: number): Promise<Buffer> {
    const sentinel = SENTINEL + randomUUID();
    const admin = new Admin(this.#info);
    await admin.request('GET', sentinel).finally(() => admin.close());
    return until('the audit log to catch up', async () => {
      const bytes = await buffer(createReadStream(this.#info.auditLog, { start }));
      const at = bytes.indexOf(sentinel);
      const end = at < 0 ? -1 : bytes.indexOf('\n', at);
      return end >= 0 && bytes.subarray(0, end + 1);
    });
  }
}

function toEvent(entry: Entry): AuditEvent {
  const { resource = '', subresource = '', apiGroup = '', namespace = '', name = '' } = entry.objectRef ?? {};
  return {
    user: entry.user.username ?? '',
    verb: entry.verb,
    resource,
    subresource,
    group: apiGroup,
    namespace,
    name,
    dryRun: /[?&]dryRun=All(&|$)/.test(entry.requestURI),
    code: entry.responseStatus?.code ?? 0,
    userAgent: entry.userAgent ?? '',
    uri: entry.requestURI,
    receivedAt: entry.requestReceivedTimestamp,
    auditId: entry.auditID,
  };
}
