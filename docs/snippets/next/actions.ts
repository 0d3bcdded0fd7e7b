"use server";

import { server } from "./server";
import { currentUser } from "./session";

export async function notify(text: string): Promise<void> {
  const user = await currentUser();
  if (user) await server.for(user).callTool("page.notify", { text });
}
