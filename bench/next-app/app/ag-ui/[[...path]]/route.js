import { toNextHandlers } from "@surfacekit/next";

// The benchmark's process makes the server. During the build there is none, and none is needed.
export const { GET, POST, DELETE, OPTIONS } = toNextHandlers(globalThis.benchServer);
