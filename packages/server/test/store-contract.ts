import { describe } from "vitest";
import { callSteps } from "./store/calls.ts";
import { instanceBehaviour } from "./store/instances.ts";
import { registrationSteps } from "./store/registrations.ts";
import type { Share } from "./store/rig.ts";

/** The steps that a `Store` must offer, and what servers that share one promise together. */
export function storeContract(name: string, share: Share) {
  describe(`${name} as a store`, () => {
    describe("registrations", () => registrationSteps(share));
    describe("calls", () => callSteps(share));
    describe("several instances", () => instanceBehaviour(share));
  });
}
