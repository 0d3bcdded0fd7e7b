import type { SurfaceServer } from "@surfacekit/server";
import type { LanguageModel } from "ai";

// What the snippets take for granted.
export declare const server: SurfaceServer;
export declare const model: LanguageModel;
export declare function authenticate(request: Request): Promise<string | null>;
export declare function userOf(
  request: Request,
): Promise<{ id: string; token: string; isAdmin: boolean } | undefined>;
export declare function askInSlack(
  question: string,
  signal: AbortSignal,
): Promise<{ yes: boolean; user: string }>;
export declare function findCustomer(email: string): Promise<{ tier: string }>;
