/** Who made a request. */
export interface Identity<Data = unknown> {
  /** The unit of trust: its clients trust each other, and nobody else. */
  readonly principal: string;
  /** Other principals whose registered tools this one's runs may call. */
  readonly useToolsOf?: readonly string[] | undefined;
  /** Reaches the agent, the visibility policy and the approval gate. */
  readonly data?: Data;
}

/** A principal, an identity, or nothing for a 401. */
export type Authentication<Data = unknown> = string | Identity<Data> | null | undefined;

export type Authenticate = (
  request: Request,
  context: unknown,
) => Authentication | Promise<Authentication>;

/** Returns nothing for nobody, and throws on what `authenticate` should never return. */
export function identityOf(authentication: Authentication): Identity | undefined {
  const identity =
    typeof authentication === "string" ? { principal: authentication } : authentication;
  // An empty principal would put everybody whose id is missing into one unit of trust.
  if (!identity || identity.principal === null || identity.principal === "") return undefined;
  const { principal, useToolsOf = [] } = identity;
  if (!isPrincipal(principal) || !Array.isArray(useToolsOf) || !useToolsOf.every(isPrincipal)) {
    throw new TypeError("authenticate must return a string, { principal: string }, or null.");
  }
  return identity;
}

/** Lone surrogates are refused, since in UTF-8 two such names could become one. */
export function isPrincipal(value: unknown): value is string {
  return typeof value === "string" && value !== "" && value.isWellFormed();
}
