import { setImmediate } from "node:timers/promises";
import { AbstractAgent } from "@ag-ui/client";
import type { AGUIEvent, BaseEvent, RunAgentInput } from "@ag-ui/core";
import { from, Observable } from "rxjs";
import { burstsOf } from "./script.ts";

/** Emits each burst in one turn of the event loop, as a model's network chunks arrive. */
export class ScriptedAgent extends AbstractAgent {
  run(input: RunAgentInput): Observable<BaseEvent> {
    return new Observable((subscriber) => {
      const emit = async (): Promise<void> => {
        for (const burst of burstsOf(input)) {
          for (const event of burst) subscriber.next(event);
          await setImmediate();
        }
        subscriber.complete();
      };
      emit().catch((error: unknown) => subscriber.error(error));
    });
  }
}

/** The same agent, written as a generator. */
export async function* scriptedEvents(input: RunAgentInput): AsyncGenerator<AGUIEvent> {
  for (const burst of burstsOf(input)) {
    for (const event of burst) yield event;
    await setImmediate();
  }
}

/** The generator, for a peer that takes only `@ag-ui/client` agents. */
export class GeneratorAgent extends AbstractAgent {
  run(input: RunAgentInput): Observable<BaseEvent> {
    return from(scriptedEvents(input));
  }
}
