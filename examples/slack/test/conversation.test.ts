import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BOT_USER } from "./mock-slack.ts";
import { APPROVER, sendMessage, startWorkspace } from "./workspace.ts";

const ASKER = { user: "UASKER", channel: "CTEAM" };
const mention = (text: string) => ({ ...ASKER, text: `<@${BOT_USER}> ${text}` });
const MUTE = { call: "client_slack__muteThread" };

describe("a thread", () => {
  it("gets an answer to a mention, and to what follows, in order", async () => {
    const { slack, ...team } = await startWorkspace(["Hello.", "Still here."]);
    await slack.say({ ...ASKER, text: "Not for the bot" });
    const thread_ts = await slack.say(mention("Hi"));
    await slack.say({ ...ASKER, thread_ts, text: "And now?" });

    await slack.next("chat.postMessage", "CTEAM", 1);
    expect(slack.calls("chat.postMessage")).toMatchObject([
      { thread_ts, text: "Hello." },
      { thread_ts, text: "Still here." },
    ]);
    expect(team.lastPrompt()).toMatch(/Hi.*Hello\..*And now\?/);
    expect(team.lastPrompt()).not.toContain("Not for the bot");
  });

  it("gets one answer to an event that Slack delivers twice, and none to a bot", async () => {
    const { slack, ...team } = await startWorkspace(["One.", "Two."]);
    const ts = await slack.say(mention("Hi"));
    await slack.say({ ...mention("Hi"), ts });
    await slack.say({ ...mention("Beep"), thread_ts: ts, bot_id: "B2" });
    await slack.say({ ...ASKER, thread_ts: ts, text: "Next" });

    await slack.next("chat.postMessage", "CTEAM", 1);
    expect(team.lastPrompt().match(/Hi|Beep|Next/g)).toEqual(["Hi", "Next"]);
  });

  it.each(["file_share", "thread_broadcast"])(
    "gets an answer to a %s, but not to an edit",
    async (subtype) => {
      const { slack, ...team } = await startWorkspace(["Seen."]);
      await slack.say({ ...mention("Edited"), subtype: "message_changed" });
      const thread_ts = await slack.say({ ...mention("Look"), subtype });

      expect(await slack.next("chat.postMessage")).toMatchObject({ thread_ts, text: "Seen." });
      expect(team.lastPrompt()).toContain("Look");
    },
  );

  it("is muted until the next mention, and other threads are not", async () => {
    const { slack, ...team } = await startWorkspace(["Hi.", MUTE, "Bye.", "Sure.", "Back."]);
    const other = await slack.say(mention("Hello"));
    await slack.next("chat.postMessage", "CTEAM");
    const thread_ts = await slack.say(mention("Be quiet"));
    await slack.next("chat.postMessage", "CTEAM", 1);

    await slack.say({ ...ASKER, thread_ts, text: "Chatter" });
    await slack.say({ ...ASKER, thread_ts: other, text: "Still there?" });
    expect(await slack.next("chat.postMessage", "CTEAM", 2)).toMatchObject({ thread_ts: other });
    await slack.say({ ...mention("Come back"), thread_ts });
    expect(await slack.next("chat.postMessage", "CTEAM", 3)).toMatchObject({ thread_ts });
    expect(team.lastPrompt()).toMatch(/Muted\..*Come back/);
    expect(team.lastPrompt()).not.toContain("Chatter");
  });

  it("names who asked on the card, and posts once it is approved", async () => {
    const { slack, ...team } = await startWorkspace([sendMessage("Lunch is here"), "Posted."]);
    await slack.say(mention("Tell everyone"));
    const card = await team.card();
    expect(JSON.stringify(card.blocks)).toContain("Asked for by <@UASKER>");
    expect(team.posts()).toEqual([]);

    await slack.press(card, "Approve", APPROVER);
    expect(await slack.next("chat.postMessage", "CTEAM")).toMatchObject({ text: "Posted." });
    expect(team.posts()).toMatchObject([{ text: "Lunch is here" }]);
  });

  it("posts nothing elsewhere once that is denied", async () => {
    const { slack, ...team } = await startWorkspace([sendMessage("Lunch is here"), "Denied."]);
    await slack.say(mention("Tell everyone"));
    await slack.press(await team.card(), "Deny", APPROVER);
    expect(await slack.next("chat.postMessage", "CTEAM")).toMatchObject({ text: "Denied." });
    expect(team.posts()).toEqual([]);
  });

  it("hears of a failed run, and goes on", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const { slack } = await startWorkspace([new Error("internal detail"), "Better now."]);
    const thread_ts = await slack.say(mention("Hi"));
    await slack.say({ ...ASKER, thread_ts, text: "Again" });

    await slack.next("chat.postMessage", "CTEAM", 1);
    expect(slack.calls("chat.postMessage").map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Sorry, I could not finish that \(\w+\)\.$/),
      "Better now.",
    ]);
  });
});

describe("a model's text", () => {
  const SHOUT = "<!channel> <!here|here> <@UVICTIM> <!subteam^S1> @everyone &lt;!channel&gt; ```";
  const ESCAPED =
    "&lt;!channel&gt; &lt;!here|here&gt; &lt;@UVICTIM&gt; &lt;!subteam^S1&gt; @everyone &amp;lt;!channel&amp;gt; ```";

  it("mentions nobody in a post, a reply or a card", async () => {
    const call = sendMessage(SHOUT);
    const args = { ...call.args, "<!everyone>": { nested: "<!here>" } };
    const { slack, ...team } = await startWorkspace([{ ...call, args }, SHOUT]);
    await slack.say(mention("Shout"));
    const card = await team.card();
    await slack.press(card, "Approve", APPROVER);
    const reply = await slack.next("chat.postMessage", "CTEAM");
    const update = await slack.next("chat.update");

    // Unescaped brackets are Slack's only markup, unless a message asks for bare names too.
    const markup = new Set(JSON.stringify(slack.requests).match(/<[^>]*>/g));
    expect(markup).toEqual(new Set(["<@UASKER>", `<@${APPROVER}>`]));
    const inert = { text: ESCAPED, parse: "none", link_names: "false", unfurl_links: "false" };
    expect([...team.posts(), reply]).toMatchObject([inert, inert]);
    for (const { text, blocks } of [card, update]) {
      expect(text).not.toContain("@");
      expect(blocks.filter((block: any) => JSON.stringify(block).includes("@everyone"))).toEqual([
        { type: "section", text: { type: "plain_text", text: `text: ${ESCAPED}`, emoji: false } },
      ]);
    }
  });
});
