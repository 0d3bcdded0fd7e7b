import { globalStore } from "@surfacekit/next";
import { createTestServer } from "../server.ts";

export const server = createTestServer({ store: globalStore() });
