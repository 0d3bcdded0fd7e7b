import { frame } from "@surfacekit/core";
import { expect, test } from "vitest";
import { createFramer } from "./framer.ts";

test("the framer's bytes are frame's, whatever the text, the fields or their order", () => {
  const texts = ["", "plain", '"\\', "a\n\ndata: b\r", "\u0000\u2028", "日本😀", "\ud83d"];
  const types = ["TEXT_MESSAGE_CONTENT", "REASONING_MESSAGE_CONTENT"];
  const deltas = texts.flatMap((messageId) =>
    types.flatMap((type) => texts.map((delta) => ({ type, messageId, delta }))),
  );
  const [type] = types;
  const events: any[] = [
    ...deltas,
    { type, messageId: "m", delta: "a", timestamp: 1 },
    { messageId: "m", type, delta: "a" },
    { type, messageId: "m", delta: undefined },
    { type, messageId: undefined, delta: "a" },
    { type, messageId: "m" },
  ];
  expect(events.map(createFramer())).toEqual(events.map(frame));
});
