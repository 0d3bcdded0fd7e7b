import * as z from "zod";

export const UserId = z.string().regex(/^[UW][A-Z0-9]+$/);

/**
 * Who asked, and where. The bot sets it when it starts a run, and gets it back with each call and
 * approval. A model cannot change it. Scheduled runs have none.
 */
export const Caller = z.object({ user: UserId, channel: z.string(), thread: z.string() });
export type Caller = z.infer<typeof Caller>;
