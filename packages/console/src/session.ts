import { SlipwayClient } from '@slipway/client';
import type { Caller } from '@slipway/contract';
import { createContext, use } from 'react';

export interface Session {
  client: SlipwayClient;
  caller: Caller;
  may: { deploy: boolean; approve: boolean; cancel: boolean };
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return use(SessionContext)!;
}

export async function openSession(token: string, tenant: string): Promise<Session> {
  if (!/^[!-~]+$/.test(token)) throw new Error('A token has no spaces or special characters. Copy it again.');
  // The API is where the page is, also under a proxy's path prefix.
  const client = new SlipwayClient({ url: new URL('.', location.href).href, token, tenant, retries: 2 });
  const caller = await client.me();
  const { role, requireApproval } = caller;
  const may = {
    deploy: role === 'deploy',
    approve: role === 'approve' || (role === 'deploy' && !requireApproval),
    cancel: role === 'deploy' || role === 'approve',
  };
  return { client, caller, may };
}
