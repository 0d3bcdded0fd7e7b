import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { serve, TRANSPORTS } from "../../test/harness.ts";
import { createEndpoint, type EndpointOptions } from "./endpoint.ts";

const post = (options: EndpointOptions, path: "" | "/results" = "/results", body = "[1]") =>
  createEndpoint(options, "s").send({
    method: "POST",
    path,
    body,
    signal: new AbortController().signal,
  });

const echo = async ({ request, response }: any) =>
  response.end(
    JSON.stringify([request.method, await text(request), request.headers.authorization ?? null]),
  );

describe.each(TRANSPORTS)("over $transport", ({ fetch }) => {
  const headers = { Authorization: "secret", absent: undefined };

  test.each([
    [307, ["POST", "[1]", "secret"]],
    [308, ["POST", "[1]", "secret"]],
    [302, ["GET", "", "secret"]],
  ])("follows a %i", async (status, expected) => {
    const { url } = await serve({}, (seen) =>
      seen.route.endsWith("/moved")
        ? echo(seen)
        : seen.response.writeHead(status, { location: "moved" }).end(),
    );
    expect(await post({ url, fetch, headers })).toEqual(expected);
  });

  test("keeps credentials from another origin", async () => {
    const other = await serve({}, echo);
    const { url } = await serve({}, ({ response }) =>
      response.writeHead(307, { location: other.url }).end(),
    );
    expect(await post({ url, fetch, headers })).toEqual(["POST", "[1]", null]);
  });

  test("gives up on a redirect loop", async () => {
    const { url } = await serve({}, ({ response }) =>
      response.writeHead(307, { location: "loop" }).end(),
    );
    await expect(post({ url, fetch })).rejects.toThrow("redirect");
  });

  test("names the cause of a refused connection", async () => {
    const { url, stopListening } = await serve();
    await stopListening();
    await expect(post({ url, fetch })).rejects.toThrow("ECONNREFUSED");
  });

  test("reads a reply that begins with a byte order mark", async () => {
    const { url } = await serve({}, ({ response }) => response.end("\uFEFF{}"));
    expect(await post({ url, fetch })).toEqual({});
  });

  test("fails on a reply that breaks off", async () => {
    const { url } = await serve({}, ({ response }) =>
      response.write("{}", () => response.destroy()),
    );
    await expect(post({ url, fetch })).rejects.toMatchObject({ code: "connection_failed" });
  });

  test("sees a refusal that comes before the upload has ended", async () => {
    const { url } = await serve({ limits: { batchBytes: 1000 } });
    await expect(post({ url, fetch }, "/results", " ".repeat(30_000_000))).rejects.toMatchObject({
      status: 413,
    });
  });
});

test.each([
  ["repeats a post of results", "/results", {}],
  ["does not repeat a run", "", "connection_failed"],
] as const)(
  "on a kept-alive socket that has gone stale, node:http %s",
  async (_, path, expected) => {
    const used = new Set();
    const { url } = await serve({}, ({ request, response }) =>
      used.has(request.socket)
        ? response.destroy()
        : (used.add(request.socket), response.end("{}")),
    );
    await post({ url }, path);

    expect(await post({ url }, path).catch(({ code }) => code)).toEqual(expected);
  },
);
