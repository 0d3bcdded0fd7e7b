import { createHash, randomBytes } from "node:crypto";
import { cookies } from "next/headers";

// Guest sessions, which need no database. Put your own sign-in here.
const COOKIE = "session";

export async function startSession(): Promise<void> {
  const token = randomBytes(32).toString("base64url");
  (await cookies()).set(COOKIE, token, { httpOnly: true, sameSite: "lax" });
}

/** The token is a credential and a principal may be logged, so the one is a hash of the other. */
export async function currentUser(): Promise<string | undefined> {
  const token = (await cookies()).get(COOKIE)?.value;
  return token ? createHash("sha256").update(token).digest("hex") : undefined;
}
