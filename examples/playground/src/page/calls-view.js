import { html, nothing } from "lit-html";
import { cut, pick, push } from "./actions.ts";
import { state } from "./state.ts";
import { surface } from "./surface.ts";
const TONES = {
  ok: "good",
  connected: "good",
  pending: "wait",
  connecting: "wait",
  reconnecting: "wait",
  away: "wait",
  "awaiting approval": "wait",
};
export function badge(status) {
  return html`<span class="badge ${TONES[status] ?? "bad"}">${status}</span>`;
}
export function surfacesPanel() {
  return html`<section aria-label="Surfaces">
    <header>
      <h2>Surfaces</h2>
      <button @click=${cut}>Cut the connection</button>
    </header>
    ${state.surfaces.map(surfaceCard)}
    <p class="hint">A cut lasts three seconds. Push a call meanwhile: it waits, and runs once.</p>
  </section>`;
}
function surfaceCard({ id, connected, tools }) {
  const toolButton = (tool) =>
    html`<button
      class="tool"
      aria-pressed=${state.draft.surfaceId === id && state.draft.name === tool.name}
      ?disabled=${tool.metadata?.surfacekit?.approver}
      @click=${() => pick(id, tool)}
    >
      <code>${tool.name}</code><small>${tool.description}</small>
    </button>`;
  return html`<article aria-label=${id}>
    <header>
      <h3>${id}${id === surface.id ? html` <small>this page</small>` : nothing}</h3>
      ${badge(connected ? "connected" : "away")}
    </header>
    ${tools.map(toolButton)}
  </article>`;
}
export function callsPanel() {
  const { draft, answer, approvals, calls } = state;
  const edit = (event) => (draft.args = event.target.value);
  const submit = (event) => {
    event.preventDefault();
    void push();
  };
  return html`<section aria-label="Calls">
    <header><h2>Calls</h2></header>
    <form @submit=${submit}>
      <label for="args">Arguments for <code>${draft.name}</code></label>
      <input id="args" spellcheck="false" .value=${draft.args} @input=${edit} />
      <button class="primary">Push</button>
    </form>
    <output class=${answer?.ok ? "good" : "bad"}>${answer?.text}</output>
    ${[...approvals].map(
      ([{ name, args }, decide]) =>
        html`<div class="approval" role="alert">
          <span>Allow <code>${name} ${JSON.stringify(args)}</code>?</span>
          <button class="primary" @click=${() => decide(true)}>Approve</button>
          <button @click=${() => decide(false)}>Deny</button>
        </div>`,
    )}
    <ol>
      ${[...calls.values()].reverse().map(callRow)}
    </ol>
    ${calls.size === 0 ? html`<p class="hint">Pick a tool, and push a call to it.</p>` : nothing}
  </section>`;
}
function callRow({ name, surfaceId, status, durationMs }) {
  return html`<li>
    <code>${name}</code><small>${surfaceId}</small>
    <small class="time">${durationMs === undefined ? "" : `${Math.ceil(durationMs)} ms`}</small>
    ${badge(status)}
  </li>`;
}
