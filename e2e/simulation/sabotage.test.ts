// A simulation that cannot fail shows nothing. Each case breaks one rule, in the store or on the
// wire, and expects the simulation to name the consequence.
import { expect, it } from "vitest";
import { type Sabotage, type Scenario, SCENARIOS } from "./scenarios.ts";
import { simulate } from "./simulate.ts";

const BAD_NETWORK = SCENARIOS["one server on a bad network"];
const TAKEOVERS = SCENARIOS["one server, with restarts and takeovers"];

const rebindsWrittenCalls: Sabotage = {
  store({ calls }) {
    const claim = calls.claim.bind(calls);
    const written: any[] = [];
    calls.claim = async (key, options) => {
      const claimed = await claim(key, options);
      const pending = new Set((await calls.list(key)).map(({ id }) => id));
      const again = written.filter(
        ({ id, sequence }) => pending.has(id) && sequence > options.after,
      );
      written.push(...(claimed?.calls ?? []));
      return claimed && { ...claimed, calls: [...again, ...claimed.calls] };
    };
  },
};

const forgetsThatCallsWereWritten: Sabotage = {
  store({ calls }) {
    const withdraw = calls.withdraw.bind(calls);
    calls.withdraw = async (key, ids) =>
      (await withdraw(key, ids)).map(({ id }) => ({ id, instance: undefined }));
  },
};

const neverWithdraws: Sabotage = {
  store: ({ calls }) => void (calls.withdraw = () => new Promise(() => {})),
};

const keepsQuiet: Sabotage = {
  store(store) {
    const join = store.join.bind(store);
    store.join = (id, listener) => join(id, (n) => n.type === "withdrawn" || listener(n));
    const list = store.calls.list.bind(store.calls);
    const withdraw = store.calls.withdraw.bind(store.calls);
    const withdrawn: any[] = [];
    store.calls.withdraw = async (key, ids) => {
      const removed = await withdraw(key, ids);
      withdrawn.push(...removed);
      return removed;
    };
    store.calls.list = async (key) => [...(await list(key)), ...withdrawn];
  },
};

const neverReleases: Sabotage = { store: ({ calls }) => void (calls.release = async () => {}) };

const swapsResults: Sabotage = {
  store({ calls }) {
    const settle = calls.settle.bind(calls);
    calls.settle = (key, results) =>
      settle(
        key,
        results.map((result, n) => ({ ...result, content: results.at(n - 1)!.content })),
      );
  },
};

/** Changes requests on their way to the server. */
const rewriting = (change: (url: URL, headers: Headers) => void): Sabotage => ({
  fetch: (serve) => (request) => {
    const url = new URL(request.url);
    const { method, body, signal, headers } = request;
    change(url, headers);
    return serve(
      new Request(url, { method, body, signal, headers, duplex: "half" } as RequestInit),
    );
  },
});

const skipsReplay = rewriting((_, headers) => {
  const id = headers.get("last-event-id");
  if (id) headers.set("last-event-id", `${id}000`);
});

const misfilesReloads = rewriting(({ searchParams }, headers) => {
  if (headers.has("if-match")) searchParams.set("surface", "elsewhere");
  headers.delete("if-match");
});

it.each<[string, string, Scenario, Sabotage]>([
  ["ran twice", "a written call goes to the next instance", TAKEOVERS, rebindsWrittenCalls],
  ["ran unannounced", "the store forgets what it wrote", TAKEOVERS, forgetsThatCallsWereWritten],
  ["no outcome", "a withdrawal never returns", BAD_NETWORK, neverWithdraws],
  ["handler never aborted", "cancellations stay on the server", BAD_NETWORK, keepsQuiet],
  ["wrong result", "results of one batch change places", BAD_NETWORK, swapsResults],
  ["lost", "a reconnect skips what it missed", BAD_NETWORK, skipsReplay],
  ["never recovered", "a reload reaches another surface", BAD_NETWORK, misfilesReloads],
  ["state left", "outcomes are never released", BAD_NETWORK, neverReleases],
])(
  "reports %j when %s",
  async (violation, _, scenario, sabotage) => {
    let found: string | undefined;
    for (let seed = 1; seed <= 500 && !found; seed++) {
      const { violations } = await simulate({ ...scenario, sabotage }, seed);
      found = violations.find((text) => text.startsWith(violation));
    }
    expect(found).toBeDefined();
  },
  120_000,
);
