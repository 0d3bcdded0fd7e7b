import { html, nothing, type TemplateResult } from "lit-html";
import { QUESTION } from "../demo/ask.ts";
import type { EventLine, Pair } from "../demo/compare.ts";
import type { PolicyName } from "../demo/policies.ts";
import { runUnder } from "./actions.ts";
import { state } from "./state.ts";

const CHOICES: Record<PolicyName, { label: string; code: string }> = {
  private: { label: "Default", code: "" },
  exposed: { label: "Expose one", code: '.exposeTool("web_search")' },
  projected: {
    label: "Project one",
    code: '.exposeTool("web_search").projectTool("charge_card", progress(labels))',
  },
  public: { label: "Expose all", code: ".exposeAllTools()" },
};

export function policyPanel(): TemplateResult {
  const choice = (name: PolicyName): TemplateResult =>
    html`<button aria-pressed=${state.policy === name} @click=${() => runUnder(name)}>
      ${CHOICES[name].label}
    </button>`;
  return html`<section aria-label="Visibility" class="wide">
    <header>
      <h2>Visibility <small>“${QUESTION}”</small></h2>
      <div class="choices">${(Object.keys(CHOICES) as PolicyName[]).map(choice)}</div>
    </header>
    <p><code>visibility()${CHOICES[state.policy].code}</code></p>
    <output class="bad">${state.runError}</output>
    <table>
      <thead>
        <tr>
          <th>The agent emitted</th>
          <th>Crossed the wire</th>
        </tr>
      </thead>
      <tbody>
        ${state.pairs.map(pairRow)}
      </tbody>
    </table>
  </section>`;
}

function pairRow({ emitted, wire, same }: Pair): TemplateResult {
  const cell = (line: EventLine | undefined, tone: string): TemplateResult =>
    html`<td class=${line && !same ? tone : nothing}><b>${line?.type}</b> ${line?.detail}</td>`;
  return html`<tr>
    ${cell(emitted, "bad")} ${cell(wire, "good")}
  </tr>`;
}
