import { useSyncExternalStore } from 'react';

export interface Route {
  path: string[];
  query: URLSearchParams;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [path = '', query] = hash.slice(1).split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query) };
}

export const hrefs = {
  apps: '#/apps',
  app: (name: string): string => `#/apps/${name}`,
  deploy: (id: string, view?: string): string => `#/deploys/${id}${view ? `/${view}` : ''}`,
  deploys(filters: Record<string, string | undefined> = {}): string {
    const given = Object.entries(filters).filter((entry): entry is [string, string] => Boolean(entry[1]));
    return `#/deploys${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
  },
};

export function go(href: string): void {
  location.hash = href;
}
