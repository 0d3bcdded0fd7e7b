export const state = {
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
export function update(changed = {}) {
  Object.assign(state, changed);
  changes.dispatchEvent(new Event("change"));
}
