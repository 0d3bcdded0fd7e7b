import { createSurface, defineTool, type SurfaceOptions } from "@surfacekit/client";
import { onTestFinished } from "vitest";
import * as z from "zod";
import type { Host } from "./hosts.ts";

export const echo = defineTool({
  name: "echo",
  description: "Returns its text",
  parameters: z.object({ text: z.string() }),
  execute: ({ text }) => text,
});

export const manifest = (...names: string[]) =>
  JSON.stringify({ tools: names.map((name) => ({ name, description: name, parameters: {} })) });

export const JSON_TYPE = { "content-type": "application/json" };

/** A new principal of the host's, so that tests can share one server. */
export function visit(host: Host) {
  const principal = crypto.randomUUID();
  const headers = { authorization: `Bearer ${principal}` };
  const send = (method: string, path: string, body?: BodyInit, more = {}) =>
    fetch(host.url + path, { method, body, headers: { ...headers, ...more } });

  async function connect(options: Partial<SurfaceOptions> = {}) {
    const surface = createSurface({ url: host.url, headers, tools: [echo], ...options });
    onTestFinished(() => surface.close());
    await surface.connect();
    return surface;
  }
  return { principal, headers, scope: host.for(principal), send, connect };
}

export async function problemOf(pending: Promise<Response>) {
  const response = await pending;
  const type = response.headers.get("content-type");
  const body = await response.text();
  if (type !== "application/problem+json") throw new Error(`${response.status} ${type}: ${body}`);
  return { ...JSON.parse(body), status: response.status };
}
