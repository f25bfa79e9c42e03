import { createHmac } from 'node:crypto';
import type { Deploy, Webhook } from '@slipway/contract';
import type { Runtime } from '@slipway/pipeline';
import type { Consumer } from '@slipway/store';
import type { Logger } from '@slipway/telemetry';
import { withoutLogs } from './redaction.ts';

const TIMEOUT_MS = 10_000;
const AT_ONCE = 1000;
const AT_ONCE_PER_TENANT = 50;

/** Posts each ended deploy to its tenant's webhook. One that hangs holds only its own tenant's share of the places. */
export function startDeliveries({ store, log }: Runtime): Promise<Consumer> {
  const posting = new Set<Deploy>();
  return store.deliverResults(AT_ONCE, async (id) => {
    const deploy = await store.deploys.get(id);
    const webhook = deploy && (await store.tenants.webhook(deploy.tenant));
    if (!webhook) return undefined;
    if ([...posting].filter(({ tenant }) => tenant === deploy.tenant).length >= AT_ONCE_PER_TENANT) return 'later';
    posting.add(deploy);
    return post(deploy, webhook, log).finally(() => posting.delete(deploy));
  });
}

/** Signed as Standard Webhooks lays down. A throw means another try. */
async function post(deploy: Deploy, webhook: Webhook, log: Logger): Promise<void> {
  const { id } = deploy;
  const body = JSON.stringify({
    type: `deploy.${deploy.status}`,
    timestamp: deploy.finishedAt,
    data: withoutLogs(deploy),
  });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(webhook.secret.slice('whsec_'.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  // The error of a failed request would quote the URL, which may hold a secret of its own.
  const response = await fetch(webhook.url, {
    method: 'POST',
    headers,
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  await response?.body?.cancel();
  if (response?.ok) return;
  log.warn(
    { traceId: deploy.traceId, deploy: id, tenant: deploy.tenant, status: response?.status },
    'the webhook did not take a result',
  );
  throw new Error('The webhook did not take the result');
}
