import { createSurfaceServer } from "@surfacekit/server";

declare function userIdOf(request: Request): Promise<string | null>;

export const server = createSurfaceServer({
  authenticate: userIdOf,
  limits: { resultBytes: 16 * 1024 * 1024, steps: 50 },
  timing: { callTimeoutMs: 120_000 },
});
