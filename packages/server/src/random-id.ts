/** 96 random bits, in characters that are safe in a header, a key and any provider's call id. */
export function randomId(): string {
  const id = crypto.randomUUID();
  return [id.slice(0, 8), id.slice(9, 13), id.slice(24)].join("");
}
