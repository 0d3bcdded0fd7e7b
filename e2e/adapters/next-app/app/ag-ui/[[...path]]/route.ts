import { toNextHandlers } from "@surfacekit/next";
import { server } from "../../../surfaces.ts";

export const { GET, POST, DELETE, OPTIONS } = toNextHandlers(server);
