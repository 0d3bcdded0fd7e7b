import type { ManifestResponse, SurfaceError } from "@surfacekit/core";
import type { Send } from "../http/endpoint.ts";
import { isTransient } from "../http/failure.ts";
import { backoff, sleep } from "../time.ts";
import type { SurfaceTool } from "../tools/define-tool.ts";
import type { Manifest } from "../tools/manifest.ts";

export interface Registration {
  /** The newest tools that have not been refused. */
  latest: () => Manifest;
  findTool: (name: string) => SurfaceTool | undefined;
  /** Waits until no manifest is on its way, and holds others back until the result is called. */
  lock: () => Promise<() => void>;
  /** Posts the tools in force, and resolves with their tag. Call it under the lock. */
  register: (signal: AbortSignal, failures: number) => Promise<string | undefined>;
  /** Puts other tools in force, after every earlier change. */
  change: (next: Manifest) => Promise<void>;
}

export interface RegistrationOptions {
  send: Send;
  /** Ends every change. */
  signal: AbortSignal;
  /** Whether the server is to hear of changes. If not, they take effect at once. */
  isLive: () => boolean;
}

/** Keeps the server's copy of the manifest equal to ours, by posting one at a time. */
export function createRegistration(
  current: Manifest,
  { send, signal, isLive }: RegistrationOptions,
): Registration {
  const lock = createLock();
  const takeTurn = createLock();
  let latest = current;
  let proposed: Manifest | undefined;
  let etag: string | undefined;

  async function post(
    { tools }: Manifest,
    signal: AbortSignal,
    failures: number,
    ifMatch?: string,
  ): Promise<string | undefined> {
    const body = JSON.stringify({ tools });
    const headers = { "if-match": ifMatch };
    const exchange = { method: "POST", path: "/tools", body, headers, signal, failures } as const;
    return (etag = (await send<ManifestResponse>(exchange)).etag);
  }

  async function reload(next: Manifest): Promise<void> {
    for (let failures = 0; ; failures++) {
      const unlock = await lock();
      try {
        signal.throwIfAborted();
        if (isLive() && next !== current) await post(next, signal, failures, etag);
        current = next;
        return;
      } catch (thrown) {
        const error = thrown as SurfaceError;
        // Only this instance writes its manifest, so whatever the server holds is out of date.
        if (error.status === 412 && etag) etag = undefined;
        else if (signal.aborted || !isTransient(error)) throw error;
      } finally {
        unlock();
      }
      await sleep(backoff(failures), signal);
    }
  }

  return {
    lock,
    latest: () => latest,
    // A call to a new tool can overtake the reply to the manifest that added it.
    findTool: (name) => current.byName.get(name) ?? proposed?.byName.get(name),
    register: (signal, failures) => post(current, signal, failures),
    async change(next) {
      latest = next;
      if (!isLive()) current = next;
      const endTurn = await takeTurn();
      try {
        await reload((proposed = next));
      } finally {
        if (latest === next) latest = current;
        proposed = undefined;
        endTurn();
      }
    },
  };
}

function createLock(): () => Promise<() => void> {
  let released = Promise.resolve();
  return () =>
    new Promise((acquire) => {
      released = released.then(() => new Promise((release) => acquire(release)));
    });
}
