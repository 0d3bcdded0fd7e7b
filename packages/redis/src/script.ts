import { createHash } from "node:crypto";

/** One atomic step. `Reply` is what its Lua returns, as the client decodes it. */
export interface Script<Reply> {
  readonly source: string;
  readonly sha: string;
  readonly reply?: Reply;
}

const PRELUDE = `
-- Makes a key last for at least this long.
local function keep(key, ms)
  if redis.call('PTTL', key) < ms then redis.call('PEXPIRE', key, math.max(ms, 1)) end
end
`;

export function script<Reply>(...parts: string[]): Script<Reply> {
  const source = PRELUDE + parts.join("");
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}
