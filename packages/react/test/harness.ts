import { createSurfaceServer, type SurfaceServerOptions } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { Window } from "happy-dom";
import { createElement as h, StrictMode, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { serveForTest } from "test-support/serve";
import { expect, onTestFinished, vi } from "vitest";
import {
  SurfaceProvider,
  useSurfaceStatus,
  useSurfaceTool,
  type SurfaceProviderProps,
} from "../src/index.ts";

export function Tool({ enabled, ...tool }: any) {
  useSurfaceTool({ description: "", execute: () => tool.name, ...tool }, { enabled });
  return null;
}

export function Status() {
  const { state, error } = useSurfaceStatus();
  return error ? `${state}: ${error.code}` : state;
}

/** The real server on loopback. */
export async function serve(options: Partial<SurfaceServerOptions> = {}) {
  const server = createSurfaceServer({ authenticate: () => "user", ...options });
  const handler = toNodeHandler(server);
  const requests: string[] = [];
  const { origin } = await serveForTest(server, (request, response) => {
    requests.push(`${request.method} ${request.url!.replace(/^\/ag-ui\/?|\?.*/g, "")}`.trim());
    handler(request, response);
  });
  const user = server.for("user");
  return {
    url: `${origin}/ag-ui`,
    requests,
    user,
    call: async (name: string, args = {}) => (await user.callTool(name, args)).content,
    toolNames: async () => (await user.listTools()).map(({ name }) => name),
  };
}

/** A document for React. Only these globals are replaced, since the server shares the process. */
export function openPage() {
  const window = new Window();
  vi.stubGlobal("window", window).stubGlobal("document", window.document);
  onTestFinished(() => void vi.unstubAllGlobals());
  return {
    container: document.createElement("div"),
    fire: (type: string) => window.dispatchEvent(new window.Event(type)),
    setVisibility: (value: DocumentVisibilityState) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      window.document.dispatchEvent(new window.Event("visibilitychange"));
    },
  };
}

/** A server, and a page that renders a provider and its status under StrictMode. */
export async function setUp(options?: Partial<SurfaceServerOptions>) {
  const server = await serve(options);
  const page = openPage();
  const root = createRoot(page.container);
  onTestFinished(async () => {
    root.unmount();
    // React still reads `window` in the task that it schedules after a commit.
    await new Promise(setImmediate);
  });
  return {
    ...server,
    ...page,
    unmount: () => flushSync(() => root.render(null)),
    shows: (status: string) => expect.poll(() => page.container.textContent).toBe(status),
    render: (props: Partial<SurfaceProviderProps>, ...children: ReactNode[]) => {
      const provider = h(SurfaceProvider, { url: server.url, ...props }, h(Status), ...children);
      flushSync(() => root.render(h(StrictMode, null, provider)));
    },
  };
}
