import { html, nothing, render } from "lit-html";
import { runUnder } from "./actions.ts";
import { badge, callsPanel, surfacesPanel } from "./calls-view.ts";
import { followFeed } from "./feed.ts";
import { policyPanel } from "./policy-view.ts";
import { changes, state } from "./state.ts";
import { surface } from "./surface.ts";

changes.addEventListener("change", () => {
  const page = html`<header>
      <h1>Surfacekit <small>playground</small></h1>
      ${badge(state.status)}
    </header>
    ${state.banner ? html`<aside>${state.banner}</aside>` : nothing}
    <main>${surfacesPanel()} ${callsPanel()} ${policyPanel()}</main>`;
  render(page, document.body);
});

// A page that leaves says so, and its tools go at once instead of after the grace period.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) void surface.close();
});

followFeed();
await surface.connect();
await runUnder(state.policy);
