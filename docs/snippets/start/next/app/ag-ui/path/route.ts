import { toNextHandlers } from "@surfacekit/next";
import { server } from "../../../server";

export const { GET, POST, DELETE, OPTIONS } = toNextHandlers(server);
