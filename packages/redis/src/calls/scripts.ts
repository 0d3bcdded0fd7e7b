import type { RefusedCall } from "@surfacekit/server";
import { script } from "../script.ts";
import type { ClaimedBundle } from "./bundles.ts";
import { LAYOUT } from "./layout.ts";

/** Takes each bundle's epoch, expiry and text. Returns the calls that it did not store. */
export const ADD = script<[id: string, reason: RefusedCall["reason"]][]>(
  LAYOUT,
  `
local server, maxPending = ARGV[5], tonumber(ARGV[6])
local current, refused, swept, latest = registration(), {}, false, nil

for i = 7, #ARGV, 3 do
  local epoch, expiresAt, text = ARGV[i], tonumber(ARGV[i + 1]), ARGV[i + 2]
  local ids, entries = idsIn(text), {}
  local room = maxPending - redis.call('HLEN', pending)
  if room < #ids and not swept then
    swept = sweep()
    room = maxPending - redis.call('HLEN', pending)
  end

  local name = ids[1]
  for n, id in ipairs(ids) do
    if epoch ~= current.epoch then
      refused[#refused + 1] = { id, 'gone' }
    elseif n > room then
      refused[#refused + 1] = { id, 'full' }
    else
      entries[2 * n - 1], entries[2 * n] = id, name
    end
  end
  if #entries > 0 then
    redis.call('HSET', pending, unpack(entries))
    redis.call('HSET', texts, name, text)
    redis.call('RPUSH', unwritten, name)
    local left = #entries / 2
    save(name, { server = server, epoch = epoch, expiresAt = expiresAt, size = #ids, left = left })
    latest = math.max(latest or 0, expiresAt)
  end
end

if latest then
  for i = 2, #KEYS do keep(KEYS[i], latest - now) end
  if current.stream then notify(current.stream.serverId, 'calls') end
end
return refused`,
);

/** Null for a stream that is not the current one. */
export const CLAIM = script<[more: 0 | 1, bundles: ClaimedBundle[]] | null>(
  LAYOUT,
  `
local generation, after, room = ARGV[5], tonumber(ARGV[6]), tonumber(ARGV[7])
local current, claimed = registration(), {}
if not current.stream or current.stream.generation ~= generation then return false end
local stored = tonumber(redis.call('HGET', surfaces, 'sequence:' .. surface)) or 0
local last = math.max(stored, after)

local function isLive(bundle) return bundle.epoch == current.epoch and bundle.expiresAt > now end

local function bind(name, bundle, sequence)
  -- As text, since cjson rounds long numbers.
  bundle.instance, bundle.sequence = current.instance, string.format('%d', sequence)
  save(name, bundle)
end

local function write(name, bundle)
  local text, first, wanted = redis.call('HGET', texts, name), tonumber(bundle.sequence), nil
  if not text then return end
  if bundle.left < bundle.size or first <= after then
    local marks = redis.call('HMGET', pending, unpack(idsIn(text)))
    for i = 1, #marks do marks[i] = marks[i] and first + i - 1 > after and '1' or '0' end
    wanted = table.concat(marks)
    if not wanted:find('1') then return end
  end
  claimed[#claimed + 1] = { first, text, wanted }
  room = room - #text
end

if after < stored then
  local missed = {}
  for name, bundle in pairs(sweep()) do
    local ours = bundle.instance == current.instance and isLive(bundle)
    if ours and bundle.sequence + bundle.size - 1 > after then
      missed[#missed + 1] = { name, bundle, tonumber(bundle.sequence) }
    end
  end
  table.sort(missed, function(a, b) return a[3] < b[3] end)
  for _, entry in ipairs(missed) do
    if room > 0 then write(entry[1], entry[2]) end
  end
end

while room > 0 do
  local name = redis.call('LPOP', unwritten)
  if not name then break end
  local bundle = load(name)
  if bundle and isLive(bundle) then
    if after > stored then
      -- The instance has a number that was never given, so Redis has gone back to an older state,
      -- as after a crash. These calls may have run since: they count as written, and are not sent.
      bind(name, bundle, 1 - bundle.size)
    else
      bind(name, bundle, last + 1)
      last = last + bundle.size
      write(name, bundle)
    end
  end
end
if last > stored then redis.call('HSET', surfaces, 'sequence:' .. surface, last) end
return { room <= 0 and 1 or 0, claimed }`,
);

export type StoredBinding = [id: string, instance?: string];

export const LIST = script<StoredBinding[]>(
  LAYOUT,
  `
local bundles, reply = sweep(), {}
local calls = redis.call('HGETALL', pending)
for i = 1, #calls, 2 do
  local bundle = bundles[calls[i + 1]]
  if bundle then reply[#reply + 1] = { calls[i], bundle.instance } end
end
return reply`,
);

/** Of outcomes in a notice. Redis drops a subscriber that falls behind, and a cluster broadcasts. */
const MAX_ENCLOSED_BYTES = 8192;

/** Takes ids and results in turn. Returns the positions, from 0, of those that were not pending. */
export const SETTLE = script<number[]>(
  LAYOUT,
  `
local ids, unknown, waiting, openings = {}, {}, {}, {}
for i = 5, #ARGV, 2 do ids[#ids + 1] = ARGV[i] end

for i, bundle in ipairs(take(ids)) do
  if bundle then
    local outcomes = waiting[bundle.server] or { latest = 0, bytes = 0 }
    if not openings[bundle] then
      local instance = bundle.instance and '"instance":' .. cjson.encode(bundle.instance) .. ','
      openings[bundle] = '{' .. (instance or '') .. '"result":'
      outcomes.latest = math.max(outcomes.latest, bundle.expiresAt)
      waiting[bundle.server] = outcomes
    end
    local n, outcome = #outcomes, openings[bundle] .. ARGV[4 + 2 * i] .. '}'
    outcomes[n + 1], outcomes[n + 2], outcomes.bytes = ids[i], outcome, outcomes.bytes + #outcome
  else
    unknown[#unknown + 1] = i - 1
  end
end

for server, outcomes in pairs(waiting) do
  redis.call('HSET', outcomesOf(server), unpack(outcomes))
  keep(outcomesOf(server), outcomes.latest - now)
  if outcomes.bytes > ${MAX_ENCLOSED_BYTES} then
    notify(server, 'outcomes')
  else
    local enclosed = {}
    for i = 2, #outcomes, 2 do enclosed[i / 2] = outcomes[i] end
    notify(server, 'outcomes', '"outcomes":[' .. table.concat(enclosed, ',') .. '],')
  end
end
return unknown`,
);

export const WITHDRAW = script<StoredBinding[]>(
  LAYOUT,
  `
local ids, current, reply, written = { unpack(ARGV, 5) }, registration(), {}, {}
for i, bundle in ipairs(take(ids)) do
  if bundle then
    reply[#reply + 1] = { ids[i], bundle.instance }
    if current.stream and bundle.instance == current.instance then written[#written + 1] = ids[i] end
  end
end
if #written > 0 then
  notify(current.stream.serverId, 'withdrawn', '"ids":' .. cjson.encode(written) .. ',')
end
return reply`,
);

/** Each is the JSON of an `Outcome`. */
export const OUTCOMES = script<string[]>(LAYOUT, `return redis.call('HVALS', outcomesOf(ARGV[5]))`);

export const RELEASE = script<number>(
  LAYOUT,
  `return redis.call('HDEL', outcomesOf(ARGV[5]), unpack(ARGV, 6))`,
);
