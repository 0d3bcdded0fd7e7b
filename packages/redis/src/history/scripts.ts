// A principal's private history, in format 1. Stored threads outlive releases: a change here needs
// a new format number, and must still open test/fixtures/history-format-1.json.
//
//   thread  hash        for each thread: its entries
//   used    sorted set  each thread's name, by its turn in the order of use
//   sizes   hash        thread:<name> -> its bytes, and total -> their sum
import { script } from "../script.ts";

const LAYOUT = `
local thread, used, sizes = KEYS[1], KEYS[2], KEYS[3]
local name = ARGV[1]
local threads = thread:sub(1, #thread - #name)

local function sizeOf(name) return tonumber(redis.call('HGET', sizes, 'thread:' .. name)) or 0 end

local function oldest() return redis.call('ZRANGE', used, 0, 0)[1] end

local function forget(name)
  redis.call('UNLINK', threads .. name)
  local size = sizeOf(name)
  if size > 0 then redis.call('HINCRBY', sizes, 'total', -size) end
  redis.call('HDEL', sizes, 'thread:' .. name)
  redis.call('ZREM', used, name)
  if not oldest() then redis.call('DEL', sizes) end
end

local function use(ttl)
  local latest = redis.call('ZRANGE', used, -1, -1, 'WITHSCORES')[2] or 0
  redis.call('ZADD', used, latest + 1, name)
  redis.call('PEXPIRE', thread, ttl)
  keep(used, tonumber(ttl))
  keep(sizes, tonumber(ttl))
end
`;

/** Keys and values in turn. */
export const LOAD = script<string[]>(
  LAYOUT,
  `
local entries = redis.call('HGETALL', thread)
if #entries > 0 then use(ARGV[2]) end
return entries`,
);

/** 1 if it saved. */
export const SAVE = script<0 | 1>(
  LAYOUT,
  `
local ttl, maxBytes, changes = ARGV[2], tonumber(ARGV[3]), cjson.decode(ARGV[5])
local size = redis.call('EXISTS', thread) == 1 and sizeOf(name) or tonumber(ARGV[4])
for key, value in pairs(changes) do
  if redis.call('HEXISTS', thread, key) == 1 then
    size = size - #key - redis.call('HSTRLEN', thread, key)
  end
  if value ~= cjson.null then size = size + #key + #value end
end
if size > maxBytes then return 0 end

for key, value in pairs(changes) do
  if value == cjson.null then
    redis.call('HDEL', thread, key)
  else
    redis.call('HSET', thread, key, value)
  end
end
if redis.call('EXISTS', thread) == 0 then
  forget(name)
  return 1
end
redis.call('HINCRBY', sizes, 'total', size - sizeOf(name))
redis.call('HSET', sizes, 'thread:' .. name, size)
use(ttl)

-- Makes room, and strikes off the threads that Redis has expired.
while oldest() ~= name do
  local over = tonumber(redis.call('HGET', sizes, 'total')) > maxBytes
  if not over and redis.call('EXISTS', threads .. oldest()) == 1 then break end
  forget(oldest())
end
return 1`,
);

export const FORGET = script<null>(LAYOUT, `forget(name)`);
