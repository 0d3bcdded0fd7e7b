// The root's npm scripts. Each installs what it needs, then runs its steps under the toolchain.
import { run, toolchain } from "./toolchain.mjs";

const [name, ...args] = process.argv.slice(2);

const install = (...workspaces) => [
  ..."pnpm install --frozen-lockfile --reporter=append-only --loglevel=error".split(" "),
  ...workspaces.flatMap((workspace) => ["--filter", workspace]),
];
const turbo = (task, filter) => [
  ...`turbo run ${task} --output-logs=errors-only --concurrency=2 --filter`.split(" "),
  filter,
];
const build = turbo("build", "./packages/*");

const tasks = {
  start: [
    install("playground..."),
    ["node", "--conditions=@surfacekit/source", "examples/playground/src/main.ts", ...args],
  ],
  cluster: [
    install("example-cluster..."),
    ["node", "--conditions=@surfacekit/source", "examples/cluster/src/main.ts"],
  ],
  build: [install("surfacekit", "scripts", "./packages/*"), build],
  test: [
    install(),
    ["node", "scripts/root-manifest.mjs", "--check"],
    build,
    ["oxfmt", "--check"],
    ["oxlint", "--type-aware"],
    ["knip"],
    // A published package cannot lean on the root's dependencies.
    ["knip", "--strict", "--workspace", "./packages/*", "--include", "unlisted"],
    turbo("typecheck", "*"),
    ["vitest", "run", ...args],
  ],
  format: [install("scripts"), ["node", "scripts/root-manifest.mjs"], ["oxfmt"]],
  bench: [
    install("surfacekit", "scripts", "bench..."),
    turbo("build", "bench^..."),
    ["node", "bench/src/main.ts", ...args],
  ],
  docs: [install("surfacekit", "docs..."), ["pnpm", "--filter", "docs", "dev", ...args]],
  // Any command under the toolchain: npm run x -- vitest run packages/client
  x: [args],
};

const env = toolchain();
for (const step of tasks[name]) run(step, { env });
