// A principal's registrations.
//
//   surfaces  hash        record:<id>, manifest:<id> and sequence:<id> for each surface, and a
//                         stamp that every change replaces
//   expiries  sorted set  each id, by when its registration ends
//   leases    sorted set  each id that has a stream, by when its lease ends
import { script } from "../script.ts";

const LAYOUT = `
local surfaces, expiries, leases = KEYS[1], KEYS[2], KEYS[3]
`;

/** The record, and any further fields, as of one moment. */
export const READ = script<(string | null)[]>(
  LAYOUT,
  `return redis.call('HMGET', surfaces, unpack(ARGV))`,
);

/** The stamp and then every record, or null if the stamp is the one that the reader has. */
export const LIST = script<string[] | null>(
  LAYOUT,
  `
local stamp = redis.call('HGET', surfaces, 'stamp')
if not stamp then return {} end
if stamp == ARGV[1] then return false end

local reply = { stamp }
for _, id in ipairs(redis.call('ZRANGE', expiries, 0, -1)) do
  reply[#reply + 1] = redis.call('HGET', surfaces, 'record:' .. id) or nil
end
return reply`,
);

export const COUNT_STREAMS = script<number>(
  LAYOUT,
  `return redis.call('ZCOUNT', leases, '(' .. ARGV[1], '+inf')`,
);

export const SWAP = script<"done" | "conflict" | "full">(
  LAYOUT,
  `
local id, expected, record, manifest, maxSurfaces, now, stamp, channel, notice = unpack(ARGV)
-- An ended registration stays for a moment, so that a server can see it end and report that.
local LINGER_MS = 5000

local function remove(id)
  redis.call('HDEL', surfaces, 'record:' .. id, 'manifest:' .. id, 'sequence:' .. id)
  redis.call('ZREM', expiries, id)
  redis.call('ZREM', leases, id)
end

local stored = redis.call('HGET', surfaces, 'record:' .. id)
local current = stored and cjson.decode(stored)
if expected ~= (current and current.epoch .. '.' .. current.revision or '') then
  return 'conflict'
end

if record == '' then
  remove(id)
else
  local joining = not current or current.expiresAt <= tonumber(now)
  if joining and redis.call('ZCOUNT', expiries, '(' .. now, '+inf') >= tonumber(maxSurfaces) then
    return 'full'
  end
  local registration = cjson.decode(record)
  redis.call('HSET', surfaces, 'record:' .. id, record)
  if manifest ~= '' then redis.call('HSET', surfaces, 'manifest:' .. id, manifest) end
  redis.call('ZADD', expiries, registration.expiresAt, id)
  if registration.stream then
    redis.call('ZADD', leases, registration.stream['until'], id)
  else
    redis.call('ZREM', leases, id)
  end
end

-- What killed servers left behind, where other surfaces keep the keys alive.
local ended = redis.call('ZRANGEBYSCORE', expiries, '-inf', now - LINGER_MS, 'LIMIT', 0, 256)
for _, id in ipairs(ended) do remove(id) end

local last = redis.call('ZRANGE', expiries, -1, -1, 'WITHSCORES')[2]
if last then
  redis.call('HSET', surfaces, 'stamp', stamp)
  for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, math.ceil(last - now) + LINGER_MS) end
else
  redis.call('DEL', unpack(KEYS))
end
if notice ~= '' then redis.call('PUBLISH', channel, notice) end
return 'done'`,
);
