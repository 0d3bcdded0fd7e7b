import { createSurface, defineTool } from "@surfacekit/client";
import { expect, it, onTestFinished, vi } from "vitest";
import { CONFIRM_ACTION } from "./chat.ts";
import { hold, markersIn, type Setup } from "./conversations.ts";

export function itCallsRegisteredTools(urls: Setup["urls"]) {
  it("calls a surface's registered tool in mid-run, unseen by the requester", async () => {
    const inline = await hold(urls.unfiltered, async (chat) => {
      await chat.say("Close my account.");
      await chat.confirm();
      await chat.say("Thanks.");
    });

    const execute = vi.fn((_args: unknown) => "yes");
    const surface = createSurface({
      url: urls.filtered,
      headers: { authorization: "Bearer user-1" },
      tools: [defineTool({ ...CONFIRM_ACTION, execute })],
    });
    onTestFinished(() => surface.close());
    await surface.connect();
    const { chat, prompts } = await hold(urls.filtered, async (chat) => {
      chat.tools = [];
      await chat.say("Close my account.");
      await chat.say("Thanks.");
    });

    expect(execute.mock.calls.map(([args]) => args)).toEqual([{ action: "close" }]);
    expect(markersIn(chat)).toEqual([]);
    expect(chat.bytes).not.toContain("confirm");
    expect(prompts).toEqual(inline.prompts);
  });
}
