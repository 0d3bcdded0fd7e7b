import type { ApprovalRequest, SurfaceStatus } from "@surfacekit/client";
import type { SurfaceInfo } from "@surfacekit/server";
import type { Pair } from "../demo/compare.ts";
import type { PolicyName } from "../demo/policies.ts";

export interface CallRow {
  name: string;
  surfaceId?: string | undefined;
  /** `pending`, `awaiting approval`, `ok`, or an error's code. */
  status: string;
  durationMs?: number;
}

export interface State {
  status: SurfaceStatus["state"];
  surfaces: SurfaceInfo[];
  /** By call id, oldest first. */
  calls: Map<string, CallRow>;
  approvals: Map<ApprovalRequest, (approved: boolean) => void>;
  banner: string;
  /** The call that is being composed. */
  draft: { surfaceId: string; name: string; args: string };
  answer?: { ok: boolean; text: string } | undefined;
  policy: PolicyName;
  pairs: Pair[];
  runError?: string | undefined;
}

export const state: State = {
  status: "idle",
  surfaces: [],
  calls: new Map(),
  approvals: new Map(),
  banner: "",
  draft: { surfaceId: "", name: "", args: "{}" },
  policy: "projected",
  pairs: [],
};

export const changes = new EventTarget();

export function update(changed: Partial<State> = {}): void {
  Object.assign(state, changed);
  changes.dispatchEvent(new Event("change"));
}
