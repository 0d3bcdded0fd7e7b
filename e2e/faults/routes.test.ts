import { EventType } from "@ag-ui/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { probesOf, ROUTES, send } from "./requests.ts";
import { startServer } from "./rig.ts";

const RUNS = Number(process.env.RUNS ?? 600);

it.for(ROUTES)(
  "%s answers any body, query and headers, and names the cause of a refusal",
  { timeout: 30_000 + RUNS * 200 },
  async (route) => {
    const { url, bot, errors } = await startServer({
      timing: { graceMs: 50 },
      async *agent({ threadId, runId, messages }) {
        yield { type: EventType.RUN_STARTED, threadId, runId };
        yield { type: EventType.MESSAGES_SNAPSHOT, messages };
        yield { type: EventType.RUN_FINISHED, threadId, runId };
      },
    });
    const statuses = new Set<number>();

    const property = fc.asyncProperty(probesOf(route), async (probe) => {
      const { status, text } = await send(url, probe);
      statuses.add(status);
      expect(errors.splice(0)).toEqual([]);
      // Whatever was accepted can be read back.
      await bot.listTools();
      if (status < 400) return;
      const { code, detail } = JSON.parse(text);
      // A run that requires a tool of a surface that is away.
      if (code !== "surface_unavailable") expect(status).toBeLessThan(500);
      expect(detail).toMatch(/\w/);
      expect(detail).not.toMatch(/: undefined\./);
    });
    await fc.assert(property, { seed: 4, numRuns: RUNS });

    expect([...statuses]).toEqual(expect.arrayContaining([route.startsWith("D") ? 204 : 200, 400]));
    expect(Object.keys(Object.prototype)).toEqual([]);
  },
);
