import { onTestFinished } from "vitest";
import { listen } from "./listen.ts";

/** Serves on loopback until the test ends. `server` closes first, so that it can end its streams. */
export async function serveForTest(
  server: { close(): Promise<void> },
  ...where: Parameters<typeof listen>
) {
  const { origin, port, close } = await listen(...where);
  const stop = () => server.close().then(close);
  onTestFinished(stop);
  return { origin, port, stop };
}
