import { isAtRest, parseJson, type Deploy } from '@slipway/contract';

/** Plain HTTP, so that tests see the API as any caller does. */
export class Rest {
  readonly url: string;
  readonly token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.token = token;
  }

  /** A string body is sent as YAML, anything else as JSON. */
  async request(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && {
          'content-type': typeof body === 'string' ? 'application/yaml' : 'application/json',
        }),
        ...headers,
      },
      ...(body !== undefined && { body: typeof body === 'string' ? body : JSON.stringify(body) }),
    });
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('json') ? parseJson(text) : undefined;
    // oxlint-disable-next-line typescript/no-explicit-any
    return { status: response.status, headers: response.headers, text, body: json as any };
  }

  /** The body of an answer that must be a success. */
  async send(method: string, path: string, body?: unknown, headers?: Record<string, string>) {
    const answer = await this.request(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path} gave ${answer.status}: ${answer.text}`);
    return answer.body;
  }

  /** Waits until the deploy has ended or awaits approval. */
  async settled({ id }: { id: string }): Promise<Deploy> {
    for (;;) {
      const deploy = await this.send('GET', `/v1/deploys/${id}?waitSeconds=60`);
      if (isAtRest(deploy.status)) return deploy;
    }
  }

  /** Submits anything that answers with a deploy, and waits for it. */
  async run(method: string, path: string, body?: unknown): Promise<Deploy> {
    return this.settled(await this.send(method, path, body));
  }

  /** All events of a deploy that has ended. */
  async events({ id }: { id: string }, headers?: Record<string, string>) {
    const { text } = await this.request('GET', `/v1/deploys/${id}/events`, undefined, headers);
    return [...text.matchAll(/^id: (.*)\nevent: .*\ndata: (.*)$/gm)].map(([, eventId, data]) => ({
      id: eventId,
      ...JSON.parse(data!),
    }));
  }
}
