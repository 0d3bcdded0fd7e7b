import type { Socket } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

/** The network between the surfaces and the server, with a switch in it. */
export interface Line {
  readonly middleware: MiddlewareHandler<{ Bindings: HttpBindings }>;
  /** Breaks every open request, and each new one for a while. */
  cut(ms: number): void;
}

export function createLine(): Line {
  const busy = new Set<Socket>();
  let downUntil = 0;
  return {
    async middleware(c, next) {
      if (Date.now() < downUntil) return c.body(null, 502);
      const { incoming, outgoing } = c.env;
      const { socket } = incoming;
      busy.add(socket);
      outgoing.once("close", () => busy.delete(socket));
      return await next();
    },
    cut(ms) {
      downUntil = Date.now() + ms;
      for (const socket of busy) socket.destroy();
    },
  };
}
