import { toNextHandlers } from "@surfacekit/next";
import { server } from "../../../../../surfaces.ts";

export const maxDuration = 1;
export const { GET, POST, DELETE, OPTIONS } = toNextHandlers(server, { maxDuration });
