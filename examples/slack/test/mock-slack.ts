import { once } from "node:events";
import { text } from "node:stream/consumers";
import { listen } from "test-support/listen";
import { expect } from "vitest";
import { WebSocketServer } from "ws";

export const TOKENS = { token: "xoxb-not-a-real-token", appToken: "xapp-not-a-real-token" };
export const BOT_USER = "UBOT";

/** Slack's Web API and Socket Mode, on loopback. */
export async function mockSlack() {
  const requests: any[] = [];
  /** Methods that take effect, but whose reply is lost. */
  const losesReplies = { to: (_request: any) => false };
  /** Methods that are refused with a 429, and have no effect. */
  const limitsRate = { of: (_request: any) => false };
  let clock = 0;
  const timestamp = () => `1800000000.${String(++clock).padStart(6, "0")}`;

  const { http, origin, port, close } = await listen((request, response) => {
    void text(request).then((body) => {
      const fields = Object.fromEntries(new URLSearchParams(body));
      const blocks = fields.blocks && JSON.parse(fields.blocks);
      const call = { method: request.url!.slice(1), ts: timestamp(), ...fields, blocks };
      const reply = (answer: object) => response.end(JSON.stringify(answer));
      const socketMode = call.method === "apps.connections.open";
      const token = socketMode ? TOKENS.appToken : TOKENS.token;
      if (request.headers.authorization !== `Bearer ${token}`) {
        return reply({ ok: false, error: "invalid_auth" });
      }
      if (limitsRate.of(call)) return response.writeHead(429, { "retry-after": "0" }).end();
      requests.push(call);
      if (losesReplies.to(call)) return response.destroy();
      if (socketMode) return reply({ ok: true, url: `ws://127.0.0.1:${port}` });
      if (call.method === "auth.test") return reply({ ok: true, user_id: BOT_USER, bot_id: "B1" });
      return reply({ ok: true, channel: fields.channel, ts: call.ts });
    });
  });
  const sockets = new WebSocketServer({ server: http });
  sockets.on("connection", (socket) => socket.send(JSON.stringify({ type: "hello" })));

  /** Resolves when the bot has acknowledged it. */
  async function deliver(type: string, payload: object) {
    const [socket] = sockets.clients;
    socket.send(JSON.stringify({ type, envelope_id: crypto.randomUUID(), payload }));
    await once(socket, "message");
  }

  const calls = (method: string, channel?: string) =>
    requests.filter((call) => call.method === method && (!channel || call.channel === channel));

  return {
    slackApiUrl: `${origin}/`,
    requests,
    losesReplies,
    limitsRate,
    calls,
    /** Waits for the nth call of a method, counting from 0. */
    async next(method: string, channel?: string, nth = 0) {
      await expect.poll(() => calls(method, channel)[nth]).toBeDefined();
      return calls(method, channel)[nth];
    },
    /** Someone writes a message. Returns its timestamp, which names its thread. */
    async say(message: Record<string, string>) {
      const event = { type: "message", ts: timestamp(), ...message };
      await deliver("events_api", { type: "event_callback", team_id: "T1", event });
      return event.ts;
    },
    /** Someone presses a button on a card. */
    press(card: any, label: string, user: string) {
      const button = card.blocks.at(-1).elements.find((button: any) => button.text.text === label);
      return deliver("interactive", {
        type: "block_actions",
        team: { id: "T1" },
        user: { id: user },
        channel: { id: card.channel },
        actions: [button],
      });
    },
    async close() {
      // The bot has stopped by now, so this waits only for its sockets' closing handshakes.
      await new Promise((resolve) => sockets.close(resolve));
      await close();
    },
  };
}
