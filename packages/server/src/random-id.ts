const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH = 20;

/** Each request for random bytes costs as much as a whole call, so one serves many ids. */
const pool = new Uint8Array(LENGTH * 256);
const codes = Array.from({ length: LENGTH }, () => 0);
let used = pool.length;

/** 100 random bits, in characters that are safe in a header, a key and any provider's call id. */
export function randomId(): string {
  if (used === pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  for (let at = 0; at < LENGTH; at++) codes[at] = ALPHABET.charCodeAt((pool[used++] ?? 0) & 31);
  return String.fromCharCode(...codes);
}
