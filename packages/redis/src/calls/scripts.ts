// One surface's calls.
//
//   pending    hash  call id -> "<server> <epoch> <expiresAt>", and once the call is written, also
//                    " <sequence> <instance as JSON>"
//   frames     hash  call id -> what to write, apart so that no other step has to load it
//   unwritten  list  call ids, oldest first
//   outcomes   hash  for each server that waits: call id -> the outcome as JSON
//
// A step takes a whole batch, and as far as it can uses each command once for all of it.
import { script } from "../script.ts";

/** How many calls one step takes. Lua cannot pass many thousands of arguments to a command. */
export const MAX_CALLS = 1000;

/** Every step's values begin with `surface`, `about`, `inboxes` and `now`. */
const LAYOUT = `
local surfaces, pending, frames, unwritten = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local surface, about, inboxes, now = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])

local function outcomesOf(server) return pending .. ':outcomes:' .. server end

local function registration()
  local record = redis.call('HGET', surfaces, 'record:' .. surface)
  return record and cjson.decode(record) or {}
end

local function notify(server, type, more)
  local notice = '{"type":"' .. type .. '",' .. (more or '') .. about:sub(2)
  redis.call('PUBLISH', inboxes .. server, notice)
end

-- Returns server, epoch, expiresAt, sequence and instance. The last two may be nil.
local function parse(entry)
  local server, epoch, expiresAt, sequence, instance = entry:match('^(%S+) (%S+) (%d+) ?(%d*) ?(.*)')
  return server, epoch, tonumber(expiresAt), tonumber(sequence), instance ~= '' and instance or nil
end

local function isWritten(entry) return entry:sub(-1) == '"' end

-- Removes calls. Returns each one's entry, or false where it was not pending.
local function take(ids)
  local entries, seen = redis.call('HMGET', pending, unpack(ids)), {}
  for i, id in ipairs(ids) do
    if seen[id] then entries[i] = false end
    seen[id] = true
    if entries[i] and not isWritten(entries[i]) then redis.call('LREM', unwritten, 1, id) end
  end
  redis.call('HDEL', pending, unpack(ids))
  redis.call('HDEL', frames, unpack(ids))
  return entries
end

-- Calls visit(id, entry) for the pending calls, but drops those whose caller is long gone.
local function scan(visit)
  local all = redis.call('HGETALL', pending)
  for i = 1, #all, 2 do
    if select(3, parse(all[i + 1])) <= now then take({ all[i] }) else visit(all[i], all[i + 1]) end
  end
end
`;

/** The calls that it did not store, as pairs of id and reason. */
export const ADD = script<[id: string, reason: "gone" | "full"][]>(
  LAYOUT,
  `
local server, maxPending, FIRST = ARGV[5], tonumber(ARGV[6]), 7
local current = registration()
local room = maxPending - redis.call('HLEN', pending)
if room < (#ARGV - FIRST + 1) / 4 then
  scan(function() end)
  room = maxPending - redis.call('HLEN', pending)
end

local refused, ids, entries, texts, latest = {}, {}, {}, {}, 0
for i = FIRST, #ARGV, 4 do
  local id, epoch, expiresAt = ARGV[i], ARGV[i + 1], ARGV[i + 2]
  local n = #ids + 1
  if epoch ~= current.epoch then
    refused[#refused + 1] = { id, 'gone' }
  elseif n > room then
    refused[#refused + 1] = { id, 'full' }
  else
    ids[n] = id
    entries[2 * n - 1], entries[2 * n] = id, server .. ' ' .. epoch .. ' ' .. expiresAt
    texts[2 * n - 1], texts[2 * n] = id, ARGV[i + 3]
    latest = math.max(latest, tonumber(expiresAt))
  end
end
if #ids == 0 then return refused end

redis.call('HSET', pending, unpack(entries))
redis.call('HSET', frames, unpack(texts))
redis.call('RPUSH', unwritten, unpack(ids))
for i = 2, 4 do keep(KEYS[i], latest - now) end
if current.stream then notify(current.stream.serverId, 'calls') end
return refused`,
);

/** Null for a stream that is not current. Else 1 if more may wait, then id, sequence and frames. */
export const CLAIM = script<(string | number)[] | null>(
  LAYOUT,
  `
local generation, after, room = ARGV[5], tonumber(ARGV[6]), tonumber(ARGV[7])
local current = registration()
if not current.stream or current.stream.generation ~= generation then return false end
local holder = cjson.encode(current.instance)
local last = tonumber(redis.call('HGET', surfaces, 'sequence:' .. surface)) or 0
local reply = { 0 }

local function isLive(entry)
  local _, epoch, expiresAt = parse(entry)
  return epoch == current.epoch and expiresAt > now
end

local function bound(entry, sequence) return string.format('%s %d ', entry, sequence) .. holder end

local function write(id, sequence)
  local text, n = redis.call('HGET', frames, id), #reply
  if not text then return end
  reply[n + 1], reply[n + 2], reply[n + 3] = id, sequence, text
  room = room - #text
end

if after < last then
  local missed = {}
  scan(function(id, entry)
    local _, _, _, sequence, instance = parse(entry)
    if instance == holder and sequence > after and isLive(entry) then
      missed[#missed + 1] = { id, sequence }
    end
  end)
  table.sort(missed, function(a, b) return a[2] < b[2] end)
  for _, call in ipairs(missed) do
    if room <= 0 then break end
    write(call[1], call[2])
  end
elseif after > last then
  -- The instance has a number that was never given: Redis has gone back to an older state, as
  -- after a crash or a failover. What it holds as unwritten may have run since, so it counts as
  -- written, and is not sent.
  scan(function(id, entry)
    if isLive(entry) and not isWritten(entry) then
      redis.call('HSET', pending, id, bound(entry, after))
      redis.call('LREM', unwritten, 1, id)
    end
  end)
  last = after
  redis.call('HSET', surfaces, 'sequence:' .. surface, last)
end

local ids = redis.call('LRANGE', unwritten, 0, ${MAX_CALLS} - 1)
if #ids > 0 then
  local entries, bindings, taken = redis.call('HMGET', pending, unpack(ids)), {}, 0
  while taken < #ids and room > 0 do
    taken = taken + 1
    local id, entry, n = ids[taken], entries[taken], #bindings
    if entry and isLive(entry) then
      last = last + 1
      bindings[n + 1], bindings[n + 2] = id, bound(entry, last)
      write(id, last)
    end
  end
  if #bindings > 0 then
    redis.call('HSET', pending, unpack(bindings))
    redis.call('HSET', surfaces, 'sequence:' .. surface, last)
  end
  redis.call('LTRIM', unwritten, taken, -1)
end
if room <= 0 or #ids == ${MAX_CALLS} then reply[1] = 1 end
return reply`,
);

/** A call's id and, if it was written, its instance as JSON. */
export type StoredBinding = [id: string, instance?: string];

export const LIST = script<StoredBinding[]>(
  LAYOUT,
  `
local reply = {}
scan(function(id, entry) reply[#reply + 1] = { id, select(5, parse(entry)) } end)
return reply`,
);

/** The positions, from 0, of the results whose calls were not pending. */
export const SETTLE = script<number[]>(
  LAYOUT,
  `
local ids, unknown, waiting = {}, {}, {}
for i = 5, #ARGV, 2 do ids[#ids + 1] = ARGV[i] end

for i, entry in ipairs(take(ids)) do
  if entry then
    local server, _, expiresAt, _, instance = parse(entry)
    local outcomes = waiting[server] or { latest = 0 }
    local n, binding = #outcomes, instance and ',"instance":' .. instance or ''
    outcomes[n + 1], outcomes[n + 2] = ids[i], '{"result":' .. ARGV[4 + 2 * i] .. binding .. '}'
    outcomes.latest = math.max(outcomes.latest, expiresAt)
    waiting[server] = outcomes
  else
    unknown[#unknown + 1] = i - 1
  end
end

for server, outcomes in pairs(waiting) do
  redis.call('HSET', outcomesOf(server), unpack(outcomes))
  keep(outcomesOf(server), outcomes.latest - now)
  notify(server, 'outcomes')
end
return unknown`,
);

export const WITHDRAW = script<StoredBinding[]>(
  LAYOUT,
  `
local ids, reply, written = { unpack(ARGV, 5) }, {}, {}
local current = registration()
local holder = current.stream and cjson.encode(current.instance)

for i, entry in ipairs(take(ids)) do
  if entry then
    local instance = select(5, parse(entry))
    reply[#reply + 1] = { ids[i], instance }
    if instance and instance == holder then written[#written + 1] = ids[i] end
  end
end
if #written > 0 then
  notify(current.stream.serverId, 'withdrawn', '"ids":' .. cjson.encode(written) .. ',')
end
return reply`,
);

export const OUTCOMES = script<string[]>(LAYOUT, `return redis.call('HVALS', outcomesOf(ARGV[5]))`);

export const RELEASE = script<number>(
  LAYOUT,
  `return redis.call('HDEL', outcomesOf(ARGV[5]), unpack(ARGV, 6))`,
);
