import { toNextHandlers } from "@surfacekit/next";
import { server } from "../../../server/surfaces.ts";

export const maxDuration = 300;
export const { GET, POST, DELETE, OPTIONS } = toNextHandlers(server, { maxDuration });
