import { PREFIX } from './keys.ts';

/**
 * Every change to a deploy's state, as one script, so that each is atomic.
 *
 * A deploy stands in its app's `line`. The head of a line waits in the tenant's `ready` list for a running slot. A
 * deploy that enters a stage gets a ticket, which the caller turns into a queue job, and a place in `due`. If the job
 * is never added or its worker dies, the sweep finds it there. So storing and enqueueing cannot come apart.
 *
 * ARGV[1] is a JSON call. The rest are commands, each after its length, that run only if the call succeeds.
 */
export const LIFECYCLE_SCRIPT = String.raw`
local P = '${PREFIX}'
local call = cjson.decode(ARGV[1])
local r = redis.call
local time = r('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local REQUEUE_MS = 2000
local STATUS_OF = { planner = 'planning', preflight = 'preflighting', applier = 'applying' }
local tickets = {}

local function key(id) return P .. 'deploy:' .. id end
local function get(id, ...) return unpack(r('HMGET', key(id), ...)) end
local function set(id, ...) r('HSET', key(id), ...) end

local function runCommands()
  local at = 2
  while at <= #ARGV do
    local last = at + tonumber(ARGV[at])
    r(unpack(ARGV, at + 1, last))
    at = last + 1
  end
end

local function setStatus(id, status)
  if get(id, 'status') == status then return end
  set(id, 'status', status)
  r('RPUSH', key(id) .. ':events', status .. ' ' .. now)
  r('PUBLISH', P .. 'changes', id .. ' ' .. status)
end

local function issueTicket(id)
  local stage, ticket = get(id, 'stage', 'ticket')
  table.insert(tickets, { id = id, stage = stage, ticket = tonumber(ticket) })
  r('ZADD', P .. 'due', now + REQUEUE_MS, id)
end

local function enter(id, stage)
  r('HINCRBY', key(id), 'ticket', 1)
  set(id, 'stage', stage)
  r('HSETNX', key(id), 'queuedAt', now)
  r('HDEL', key(id), 'lease')
  issueTicket(id)
end

local function dispatch(tenant)
  local limit = tonumber(r('HGET', P .. 'tenant:' .. tenant, 'running') or 1)
  while r('SCARD', P .. 'running:' .. tenant) < limit do
    local id = r('LPOP', P .. 'ready:' .. tenant)
    if not id then return end
    r('SADD', P .. 'running:' .. tenant, id)
    enter(id, 'planner')
  end
end

local function join(id, ahead)
  local tenant, line = get(id, 'tenant', 'line')
  local head = r('LINDEX', line, 0)
  set(id, 'queuedAt', now)
  setStatus(id, 'queued')
  if head and ahead then r('LINSERT', line, 'AFTER', head, id) else r('RPUSH', line, id) end
  if not head then r('RPUSH', P .. 'ready:' .. tenant, id) end
  dispatch(tenant)
end

local function leave(id)
  local tenant, line = get(id, 'tenant', 'line')
  local wasHead = r('LINDEX', line, 0) == id
  r('LREM', line, 1, id)
  r('LREM', P .. 'ready:' .. tenant, 1, id)
  r('SREM', P .. 'running:' .. tenant, id)
  r('ZREM', P .. 'due', id)
  r('HDEL', key(id), 'stage', 'lease')
  local following = wasHead and r('LINDEX', line, 0)
  if following then r('RPUSH', P .. 'ready:' .. tenant, following) end
  r('ZADD', P .. 'resting', now, id)
  dispatch(tenant)
end

local function finish(id, status)
  local tenant, app = get(id, 'tenant', 'app')
  set(id, 'finishedAt', now)
  setStatus(id, status)
  leave(id)
  r('UNLINK', key(id) .. ':input')
  r('SREM', P .. 'open:' .. tenant, id)
  r('ZREM', P .. 'open:' .. tenant .. ':' .. app, id)
  if r('HEXISTS', P .. 'tenant:' .. tenant, 'webhook') == 1 then r('SADD', P .. 'undelivered', id) end
  r('ZADD', P .. 'finished:' .. tenant, now, id)
  r('SADD', P .. 'untrimmed', tenant)
end

-- A deploy that a worker holds is only told: that worker knows what it has written, and ends it.
local function cancel(id, by)
  local finishedAt, lease = get(id, 'finishedAt', 'lease')
  if finishedAt then return false end
  r('HSETNX', key(id), 'cancelledBy', by)
  if lease then r('PUBLISH', P .. 'cancels', id) else finish(id, 'cancelled') end
  return true
end

local function cancelAll(ids, by)
  for index = #ids, 1, -1 do cancel(ids[index], by) end
end

-- The applier's plan may be half done, so its deploy is planned again.
local function resume(id)
  local stage = get(id, 'stage')
  set(id, 'resumed', 1, 'queuedAt', now)
  enter(id, stage == 'applier' and 'planner' or stage)
end

local function purge(id)
  local tenant, app, idempotency = get(id, 'tenant', 'app', 'idempotency')
  r('ZREM', P .. 'resting', id)
  if not tenant then return end
  r('UNLINK', key(id), key(id) .. ':plan', key(id) .. ':events', key(id) .. ':spans')
  if idempotency and r('GET', idempotency) == id then r('DEL', idempotency) end
  r('ZREM', P .. 'finished:' .. tenant, id)
  r('ZREM', P .. 'deploys:' .. tenant, id)
  r('ZREM', P .. 'deploys:' .. tenant .. ':' .. app, id)
  if r('EXISTS', P .. 'deploys:' .. tenant .. ':' .. app, P .. 'app:' .. tenant .. ':' .. app) == 0 then
    r('SREM', P .. 'apps:' .. tenant, app)
  end
end

local ops = {}

local function refusal(tenant)
  local perMinute, maxQueued = unpack(r('HMGET', P .. 'tenant:' .. tenant, 'deploysPerMinute', 'queued'))
  if not perMinute then return { refused = 'no-tenant' } end
  if call.ahead then return nil end
  local queued = r('SCARD', P .. 'open:' .. tenant) - r('SCARD', P .. 'running:' .. tenant)
  if call.supersede then queued = queued - r('ZCARD', P .. 'open:' .. tenant .. ':' .. call.app) end
  if queued >= tonumber(maxQueued) then return { refused = 'queue-full', retryAfterMs = 5000 } end
  local rate = P .. 'rate:' .. tenant
  local count = r('INCR', rate)
  if count == 1 then r('PEXPIRE', rate, 60000) end
  if count > tonumber(perMinute) then return { refused = 'rate', retryAfterMs = r('PTTL', rate) } end
end

function ops.submit()
  local id, tenant, app = call.id, call.tenant, call.app
  local idempotency = call.idempotency
  local earlier = idempotency and r('GET', idempotency)
  if earlier or r('EXISTS', key(id)) == 1 then return { earlier = earlier or id } end
  local refused = refusal(tenant)
  if refused then return refused end
  runCommands()
  if idempotency then r('SET', idempotency, id); set(id, 'idempotency', idempotency) end
  local order = r('INCR', P .. 'order')
  local open = P .. 'open:' .. tenant .. ':' .. app
  set(id, 'tenant', tenant, 'app', app, 'order', order, 'line', P .. 'line:' .. tenant .. ':' .. (call.readOnly and ':' .. id or app))
  r('ZADD', P .. 'deploys:' .. tenant, order, id)
  r('ZADD', P .. 'deploys:' .. tenant .. ':' .. app, order, id)
  r('SADD', P .. 'open:' .. tenant, id)
  if call.supersede then cancelAll(r('ZRANGE', open, 0, -1), 'deploy:' .. id) end
  if not call.readOnly then r('ZADD', open, order, id); r('SADD', P .. 'apps:' .. tenant, app) end
  join(id, call.ahead)
  return {}
end

function ops.approve()
  if get(call.id, 'status') ~= 'awaiting-approval' then return { ok = false } end
  set(call.id, 'approvedBy', call.by)
  r('ZREM', P .. 'resting', call.id)
  join(call.id)
  return { ok = true }
end

function ops.cancel() return { ok = cancel(call.id, call.by) } end

function ops.dispatch() dispatch(call.tenant); return {} end

-- Workers lose their leases at once, or they would store into a new tenant of the same name.
function ops.removeTenant()
  runCommands()
  r('DEL', P .. 'ready:' .. call.tenant, P .. 'rate:' .. call.tenant)
  for _, id in ipairs(r('SMEMBERS', P .. 'open:' .. call.tenant)) do
    r('PUBLISH', P .. 'cancels', id)
    finish(id, 'cancelled')
  end
  for _, id in ipairs(r('ZRANGE', P .. 'finished:' .. call.tenant, 0, -1)) do purge(id) end
  return {}
end

function ops.claim()
  local id = call.id
  local stage, ticket, lease, wrote = get(id, 'stage', 'ticket', 'lease', 'wrote')
  if stage ~= call.stage or tonumber(ticket) ~= call.ticket or (lease and lease ~= call.lease) then return { ok = false } end
  set(id, 'lease', call.lease)
  r('ZADD', P .. 'due', now + call.leaseMs, id)
  if not wrote then setStatus(id, STATUS_OF[stage]) end
  return { ok = true }
end

-- Everything that a worker stores passes here, and is refused once its lease has gone to another.
function ops.commit()
  local id = call.id
  local lease, cancelledBy = get(id, 'lease', 'cancelledBy')
  if lease ~= call.lease then return { ok = false } end
  runCommands()
  if call.announce then r('PUBLISH', P .. 'changes', id .. ' events') end
  if call.finish then finish(id, call.finish)
  elseif cancelledBy and (call.advance or call.park or call.release) then finish(id, 'cancelled')
  elseif call.advance then set(id, 'queuedAt', now); enter(id, call.advance)
  elseif call.park then setStatus(id, 'awaiting-approval'); leave(id)
  elseif call.release then resume(id)
  else r('ZADD', P .. 'due', now + call.leaseMs, id) end
  return { ok = true, cancelled = cancelledBy and true or false }
end

local function due(name, before) return r('ZRANGE', P .. name, '-inf', before, 'BYSCORE', 'LIMIT', 0, 500) end

function ops.sweep()
  for _, id in ipairs(due('due', now)) do
    local stage, lease = get(id, 'stage', 'lease')
    if not stage then r('ZREM', P .. 'due', id)
    elseif not lease then issueTicket(id)
    elseif r('HINCRBY', key(id), 'crashes', 1) >= call.maxCrashes then set(id, 'abandoned', 1); finish(id, 'failed')
    else resume(id) end
  end
  for _, id in ipairs(due('resting', now - call.keepMs)) do
    if get(id, 'status') == 'awaiting-approval' then cancel(id, 'expiry') else purge(id) end
  end
  for _, tenant in ipairs(r('SPOP', P .. 'untrimmed', 500)) do
    for _, id in ipairs(r('ZRANGE', P .. 'finished:' .. tenant, 0, -call.keepCount - 1)) do purge(id) end
  end
  return {}
end

function ops.takeDriftChecks()
  local taken = {}
  for _, member in ipairs(due('drift-due', now)) do
    local schedule = r('HGET', P .. 'app:' .. member, 'schedule')
    if not schedule then r('ZREM', P .. 'drift-due', member) else
      r('ZADD', P .. 'drift-due', now + cjson.decode(schedule).everySeconds * 1000, member)
      if r('EXISTS', P .. 'open:' .. member) == 0 then table.insert(taken, member) end
    end
  end
  return { apps = #taken > 0 and taken or nil }
end

local answer = ops[call.op]()
answer.tickets = #tickets > 0 and tickets or nil
if call.op == 'claim' and answer.ok then return { cjson.encode(answer), r('HGETALL', key(call.id)) } end
return { cjson.encode(answer) }
`;
