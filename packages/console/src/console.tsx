import { ApiError } from '@slipway/client';
import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { AdminPage, SignInPage } from './pages/sign-in.tsx';
import { openSession, SessionContext, type Session } from './session.ts';
import { Shell } from './shell.tsx';

const TOKEN_KEY = 'slipway-token';
const TENANT_KEY = 'slipway-tenant';

/** Each session has its own cache, so that nothing of one tenant is shown to the next. */
type State = { session: Session; queries: QueryClient } | { session?: undefined; error?: Error };

export function Console(): ReactNode {
  const [state, setState] = useState<State>();

  function signOut(error?: Error): void {
    sessionStorage.removeItem(TOKEN_KEY);
    sessionStorage.removeItem(TENANT_KEY);
    setState({ error });
  }

  async function signIn(token: string, tenant: string): Promise<void> {
    const session = await openSession(token, tenant);
    sessionStorage.setItem(TOKEN_KEY, token);
    if (tenant) sessionStorage.setItem(TENANT_KEY, tenant);
    else sessionStorage.removeItem(TENANT_KEY);
    setState({ session, queries: createQueries(signOut) });
  }

  useEffect(() => {
    const token = sessionStorage.getItem(TOKEN_KEY);
    if (token) signIn(token, sessionStorage.getItem(TENANT_KEY) ?? '').catch((error: Error) => setState({ error }));
    else setState({});
  }, []);

  if (!state) return null;
  if (!state.session) return <SignInPage signIn={signIn} reason={state.error} />;
  if (state.session.caller.role === 'admin') return <AdminPage signOut={() => signOut()} />;
  return (
    <SessionContext value={state.session}>
      <QueryClientProvider client={state.queries}>
        <Shell signOut={() => signOut()} />
      </QueryClientProvider>
    </SessionContext>
  );
}

function createQueries(onUnauthorized: (error: Error) => void): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({
      onError: (error) => error instanceof ApiError && error.status === 401 && onUnauthorized(error),
    }),
    // The client repeats what is safe to repeat, and a server on loopback answers with no network.
    defaultOptions: {
      queries: { retry: false, networkMode: 'always', gcTime: 30_000 },
      mutations: { networkMode: 'always' },
    },
  });
}
