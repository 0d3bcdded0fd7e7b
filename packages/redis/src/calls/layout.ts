// One surface's calls. A bundle is named after its first call.
//
//   pending    hash  call id -> its bundle's name
//   headers    hash  name -> JSON: server, epoch, expiresAt, size and how many calls are left; once
//                    it is written, also the instance and its first call's sequence number
//   texts      hash  name -> the bundle's text, apart so that only a claim has to load it
//   unwritten  list  names, oldest first
//   outcomes   hash  for each server that waits: call id -> the outcome as JSON

/** What the steps on calls share. Their values begin with `surface`, `about`, `inboxes` and `now`. */
export const LAYOUT = `
local surfaces, pending, headers, texts, unwritten = unpack(KEYS)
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

local function idsIn(text)
  local ids = {}
  for id in text:sub(1, text:find('\\n', 1, true)):gmatch('(%S+):%d+%s') do ids[#ids + 1] = id end
  return ids
end

local function load(name)
  local header = redis.call('HGET', headers, name)
  return header and cjson.decode(header)
end

-- Stores a bundle's header, or removes the bundle if none of its calls is left.
local function save(name, bundle)
  if bundle.left > 0 then return redis.call('HSET', headers, name, cjson.encode(bundle)) end
  redis.call('HDEL', headers, name)
  redis.call('HDEL', texts, name)
  if not bundle.instance then redis.call('LREM', unwritten, 1, name) end
end

-- Removes calls. Returns each one's bundle, or false where it was not pending.
local function take(ids)
  local taken, bundles, seen = redis.call('HMGET', pending, unpack(ids)), {}, {}
  for i, id in ipairs(ids) do
    local name = not seen[id] and taken[i]
    local bundle = name and (bundles[name] or load(name))
    if bundle then bundles[name], bundle.left = bundle, bundle.left - 1 end
    taken[i], seen[id] = bundle, true
  end
  redis.call('HDEL', pending, unpack(ids))
  for name, bundle in pairs(bundles) do save(name, bundle) end
  return taken
end

-- Removes the bundles whose callers are long gone, and returns the others by name.
local function sweep()
  local stored, bundles = redis.call('HGETALL', headers), {}
  for i = 1, #stored, 2 do
    local name, bundle = stored[i], cjson.decode(stored[i + 1])
    if bundle.expiresAt > now then
      bundles[name] = bundle
    else
      local text = redis.call('HGET', texts, name)
      take(text and idsIn(text) or { name })
    end
  end
  return bundles
end
`;
