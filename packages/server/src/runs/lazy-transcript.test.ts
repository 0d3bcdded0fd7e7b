import { Transcript } from "@surfacekit/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { call, question, say } from "../../test/agents.ts";
import { LazyTranscript } from "./lazy-transcript.ts";

const id = fc.constantFrom("a", "b", "c");
const madeIn = (id: string) => ({
  id: `holder-${id}`,
  role: "assistant",
  toolCalls: [{ id, type: "function", function: { name: "tool", arguments: "{}" } }],
});
const stretch = fc.oneof(
  id.map((id) => say("text", `message-${id}`)),
  id.map((id) => call(id, "tool")),
  id.map((id) => [{ type: "TOOL_CALL_RESULT", toolCallId: id, messageId: `r-${id}`, content: "" }]),
  id.map((id) => [{ type: "MESSAGES_SNAPSHOT", messages: [...question, madeIn(id)] }]),
);

test("a transcript that waited has the calls and messages of one that did not", async () => {
  await fc.assert(
    fc.property(fc.array(stretch, { maxLength: 6 }), (stretches) => {
      const [lazy, eager] = [new LazyTranscript(question, false), new Transcript(question)];
      for (const event of stretches.flat() as any[]) {
        lazy.apply(event);
        eager.apply(event);
      }
      expect(lazy.unansweredCalls()).toEqual(eager.unansweredCalls());
      expect(lazy.built.messages).toEqual(eager.messages);
    }),
    { seed: 1, numRuns: 500 },
  );
});
