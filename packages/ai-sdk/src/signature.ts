import type { ProviderMetadata } from "ai";

/**
 * What a provider wants back with a part on the next turn, such as Anthropic's signature of a
 * thought. It travels in AG-UI's `encryptedValue`, which clients keep without reading it.
 */
export interface Signature {
  providerOptions?: ProviderMetadata | undefined;
  /** The provider ran this call itself. */
  providerExecuted?: boolean | undefined;
}

const PREFIX = "ai-sdk:";

export function encodeSignature(signature: Signature): string {
  return PREFIX + JSON.stringify(signature);
}

/** Another agent's value, or a damaged one, reads as none. */
export function decodeSignature(encryptedValue: string | undefined): Signature {
  if (!encryptedValue?.startsWith(PREFIX)) return {};
  try {
    const { providerOptions, providerExecuted } = JSON.parse(encryptedValue.slice(PREFIX.length));
    return { providerOptions, providerExecuted: providerExecuted === true || undefined };
  } catch {
    return {};
  }
}

/** Providers spread one part's metadata over its start, its deltas and its end. */
export function mergeProviderMetadata(
  earlier: ProviderMetadata | undefined,
  later: ProviderMetadata | undefined,
): ProviderMetadata | undefined {
  if (!earlier || !later) return later ?? earlier;
  const merged = Object.entries(later).map(([name, own]) => [name, { ...earlier[name], ...own }]);
  return { ...earlier, ...Object.fromEntries(merged) };
}
