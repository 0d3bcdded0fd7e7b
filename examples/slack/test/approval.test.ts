import { describe, expect, it, onTestFinished, vi } from "vitest";
import { TOKENS } from "./mock-slack.ts";
import { APPROVER, SECRET, sendMessage, startWorkspace } from "./workspace.ts";

const SCRIPT = () => [sendMessage("Good morning!"), "Done."];
const outcomeOf = (update: any) => update.blocks.at(-1).elements[0].text;

describe("a scheduled run", () => {
  it("posts once when an approver agrees after a reconnect", async () => {
    const { slack, states, ...team } = await startWorkspace(SCRIPT());
    const run = team.checkIn();
    const card = await team.card();
    expect(JSON.stringify(card.blocks)).toMatch(/slack.sendMessage.*#general.*Good morning!/);

    team.cutConnections();
    await expect.poll(() => states.slice(-2)).toEqual(["reconnecting", "connected"]);
    expect(team.posts()).toEqual([]);
    await slack.press(card, "Approve", APPROVER);
    await run;

    expect(team.posts()).toMatchObject([{ text: "Good morning!" }]);
    expect(slack.calls("chat.postMessage")).toHaveLength(2);
    expect(team.lastPrompt()).toContain(team.posts()[0].ts);
    const update = await slack.next("chat.update");
    expect([update.ts, outcomeOf(update)]).toEqual([card.ts, `Approved by <@${APPROVER}>`]);

    expect(team.received()).toContain(SECRET);
    expect(team.received()).toContain(team.posts()[0].ts);
    for (const token of Object.values(TOKENS)) expect(team.received()).not.toContain(token);
  });

  it("posts nothing when it is denied, and the model is told", async () => {
    const { slack, ...team } = await startWorkspace(SCRIPT());
    const run = team.checkIn();
    await slack.press(await team.card(), "Deny", APPROVER);
    await run;

    expect(team.posts()).toEqual([]);
    expect(team.lastPrompt()).toContain(`denied by ${APPROVER}`);
    expect(outcomeOf(await slack.next("chat.update"))).toBe(`Denied by <@${APPROVER}>`);
  });

  it("posts nothing when the approval expires, even if someone approves later", async () => {
    const approvalTimeoutMs = 654_321;
    const { slack, ...team } = await startWorkspace(SCRIPT(), { approvalTimeoutMs });
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const run = team.checkIn();
    const card = await team.card();
    // Only this clock runs out: advancing them all would drop the sockets too.
    const [expire] = timers.mock.calls.find(([, ms]) => ms === approvalTimeoutMs)!;
    expire();
    await run;
    expect(team.lastPrompt()).toContain("expired");
    expect(outcomeOf(await slack.next("chat.update"))).toBe("Expired or cancelled");

    await slack.press(card, "Approve", APPROVER);
    expect(await slack.next("chat.postEphemeral")).toMatchObject({
      text: "This is no longer open.",
    });
    expect(team.posts()).toEqual([]);
  });

  it("posts nothing for the wrong approver, and leaves the card open", async () => {
    const { slack, ...team } = await startWorkspace(SCRIPT());
    const run = team.checkIn();
    const card = await team.card();
    await slack.press(card, "Approve", "UBYSTANDER");
    expect(await slack.next("chat.postEphemeral")).toMatchObject({
      user: "UBYSTANDER",
      text: "Only an approver can decide this.",
    });

    await slack.press(card, "Deny", APPROVER);
    await run;
    expect(team.posts()).toEqual([]);
    expect(team.lastPrompt()).toContain(`denied by ${APPROVER}`);
  });

  it("posts nothing when the bot goes away before anyone decides", async () => {
    const { slack, ...team } = await startWorkspace(SCRIPT());
    const run = team.checkIn();
    await team.card();
    await team.bot.surface.close();
    await run;
    expect(outcomeOf(await slack.next("chat.update"))).toBe("Expired or cancelled");
    expect(team.lastPrompt()).toContain("denied");
    expect(team.posts()).toEqual([]);
  });

  it("does not take one card's approval for the next call", async () => {
    const { slack, ...team } = await startWorkspace([sendMessage("First"), ...SCRIPT()]);
    const run = team.checkIn();
    const first = await team.card();
    await slack.press(first, "Approve", APPROVER);
    const second = await team.card(1);
    await slack.press(first, "Approve", APPROVER);
    await slack.next("chat.postEphemeral");
    await slack.press(second, "Deny", APPROVER);
    await run;
    expect(team.posts()).toMatchObject([{ text: "First" }]);
  });

  it("does not post again when Slack's reply is lost", async () => {
    const { slack, ...team } = await startWorkspace(SCRIPT());
    slack.losesReplies.to = ({ channel }) => channel === "#general";
    const run = team.checkIn();
    await slack.press(await team.card(), "Approve", APPROVER);
    await run;
    expect(team.posts()).toHaveLength(1);
  });

  it.each([
    { refusals: 3, posts: 1 },
    { refusals: 4, posts: 0 },
  ])(
    "makes $posts posts when Slack limits its rate $refusals times",
    async ({ refusals, posts }) => {
      const { slack, ...team } = await startWorkspace(SCRIPT());
      slack.limitsRate.of = ({ channel }) => channel === "#general" && refusals-- > 0;
      const run = team.checkIn();
      await slack.press(await team.card(), "Approve", APPROVER);
      await run;
      expect(team.posts()).toHaveLength(posts);
    },
  );

  it("denies a call that would not fit on a card", async () => {
    const { slack, ...team } = await startWorkspace([sendMessage("&".repeat(1000)), "Done."]);
    await team.checkIn();
    expect(slack.calls("chat.postMessage")).toEqual([]);
    expect(team.lastPrompt()).toContain("too long to show");
  });

  it("offers the model the bot's tools, but not the one that approves", async () => {
    const { model, ...team } = await startWorkspace(["Nothing to say."]);
    await team.checkIn();
    expect(model.doStreamCalls[0]?.tools?.map(({ name }) => name)).toEqual([
      "client_slack__muteThread",
      "client_slack__sendMessage",
    ]);
  });
});

it("lets nobody in without the bot's secret", async () => {
  const { origin } = await startWorkspace([]);
  const response = await fetch(`${origin}/ag-ui/tools`, { headers: { authorization: "Bearer x" } });
  expect(response.status).toBe(401);
});
