import { describe } from "vitest";
import type { Store } from "../src/index.ts";
import { callBehaviour } from "./delivery/calls.ts";
import { lifetimeBehaviour } from "./delivery/lifetime.ts";
import { registrationBehaviour } from "./delivery/registration.ts";
import { watcherBehaviour } from "./delivery/watchers.ts";
import { type Start, startServer } from "./wire.ts";

/** What the wire protocol promises, whatever the store. `makeStore` gives an empty one. */
export function deliveryContract(name: string, makeStore: () => Store) {
  const start: Start = (options) => startServer({ store: makeStore(), ...options });
  describe(`delivery on ${name}`, () => {
    describe("registration", () => registrationBehaviour(start));
    describe("calls", () => callBehaviour(start));
    describe("reconnects, takeovers and endings", () => lifetimeBehaviour(start));
    describe("watchers", () => watcherBehaviour(start));
  });
}
