"use server";

import { SurfaceError } from "@surfacekit/server";
import { currentUser, startSession } from "./session.ts";
import { server } from "./surfaces.ts";

export async function signIn(): Promise<void> {
  await startSession();
}

/** Calls a tool in one of the user's tabs, outside any run. Resolves with what went wrong. */
export async function pushGreeting(surfaceId: string | undefined): Promise<string | undefined> {
  const user = await currentUser();
  if (!user) return "The session has ended. Reload the page.";
  try {
    const text = "Hello from a server action";
    await server.for(user).callTool("page.notify", { text }, { surfaceId });
    return undefined;
  } catch (error) {
    if (error instanceof SurfaceError) return error.message;
    throw error;
  }
}
