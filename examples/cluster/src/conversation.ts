import type { Message } from "@ag-ui/core";
import { createSurface, runAgent } from "@surfacekit/client";
import type { Cluster } from "./launch/cluster.ts";

/** Two turns of one thread. Round robin sends each to another server. */
export async function converse({ url, headers }: Cluster): Promise<Message[]> {
  const surface = createSurface({ url, headers });
  const threadId = crypto.randomUUID();
  let messages: Message[] = [];
  for (const content of ["Where is my order?", "Say that again?"]) {
    messages.push({ id: crypto.randomUUID(), role: "user", content });
    ({ messages } = await runAgent(surface, { threadId, messages }));
  }
  return messages;
}
