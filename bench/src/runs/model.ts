import { setImmediate } from "node:timers/promises";
import { MockLanguageModelV4 } from "ai/test";

type Stream = Awaited<ReturnType<MockLanguageModelV4["doStream"]>>["stream"];
type Part = Stream extends ReadableStream<infer Each> ? Each : never;

/** A model that streams this many words, 100 at a time. */
export function wordyModel(words: number): MockLanguageModelV4 {
  async function* parts(): AsyncGenerator<Part> {
    yield { type: "text-start", id: "text" };
    for (let at = 0; at < words; at++) {
      if (at % 100 === 0) await setImmediate();
      yield { type: "text-delta", id: "text", delta: " word" };
    }
    yield { type: "text-end", id: "text" };
    yield {
      type: "finish",
      finishReason: { unified: "stop", raw: "stop" },
      usage: {
        inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: words, text: words, reasoning: 0 },
      },
    };
  }
  const streams = ReadableStream as unknown as { from(source: AsyncIterable<Part>): Stream };
  return new MockLanguageModelV4({ doStream: async () => ({ stream: streams.from(parts()) }) });
}
