import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { KubeConfig, type User } from '@kubernetes/client-node';
import { recordAt, recordsAt, stringAt, type JsonRecord } from '@slipway/contract';
import { parse } from 'yaml';
import { impersonationOf, InvalidKubeconfig, type InlineKubeconfig } from './inline-kubeconfig.ts';

export interface Context {
  config: KubeConfig;
  impersonation: InlineKubeconfig['impersonation'];
}

/** The operator's own kubeconfig, found as kubectl finds it. It is trusted, so it may use files and plugins. */
export class OwnKubeconfig {
  readonly #config = new KubeConfig();
  readonly #users = new Map<string | undefined, { raw: JsonRecord; directory: string }>();

  constructor(path: string | undefined) {
    const searched = process.env['KUBECONFIG']?.split(delimiter) ?? [join(homedir(), '.kube', 'config')];
    const files = path === undefined ? searched.filter((file) => existsSync(file)) : [path];
    this.#config.loadFromOptions({ clusters: [], users: [], contexts: [], currentContext: '' });
    for (const file of files) this.#add(file);
    if (files.length === 0 && process.env['KUBERNETES_SERVICE_HOST']) this.#config.loadFromCluster();
  }

  /** The named context, or the current one. */
  context(name: string = this.#config.currentContext): Context | undefined {
    const context = this.#config.getContextObject(name);
    const cluster = context && this.#config.getCluster(context.cluster);
    if (!context || !cluster) return undefined;
    const { raw = {}, directory = '' } = this.#users.get(context.user) ?? {};
    const tokenFile = stringAt(raw, 'tokenFile');
    const user: User = {
      name: context.user,
      ...this.#config.getUser(context.user),
      // The library ignores kubectl's spelling of this field.
      ...(tokenFile && { authProvider: { name: 'tokenFile', config: { tokenFile: resolve(directory, tokenFile) } } }),
    };
    const config = new KubeConfig();
    config.loadFromOptions({ clusters: [cluster], users: [user], contexts: [context], currentContext: name });
    return { config, impersonation: impersonationOf(raw) };
  }

  /** As in kubectl, the first file to define a name wins. The library's own merge throws instead. */
  #add(file: string): void {
    const loaded = new KubeConfig();
    try {
      const root: unknown = parse(readFileSync(file, 'utf8'), { logLevel: 'error', merge: true });
      if (root === null) return;
      loaded.loadFromFile(file, { onInvalidEntry: 'filter' });
      for (const item of recordsAt(root, 'users')) {
        const name = stringAt(item, 'name');
        if (!this.#users.has(name)) this.#users.set(name, { raw: recordAt(item, 'user'), directory: dirname(file) });
      }
    } catch (error) {
      // A parser's message quotes the file, and so its credentials.
      const cause = (error as NodeJS.ErrnoException).code ?? 'not a kubeconfig';
      throw new InvalidKubeconfig(`The kubeconfig ${file} cannot be read: ${cause}`);
    }
    this.#config.clusters.push(...loaded.clusters);
    this.#config.users.push(...loaded.users);
    this.#config.contexts.push(...loaded.contexts);
    this.#config.currentContext ||= loaded.currentContext;
  }
}
