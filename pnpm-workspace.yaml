packages:
  - packages/*
  - examples/*
  - e2e
  - e2e/support
  - e2e/frameworks
  - e2e/packaging
  - e2e/runtimes
  - bench
  - docs
  - scripts

allowBuilds:
  bun: true
  deno: false
  workerd: false
  esbuild: true
  bufferutil: false

# scripts/run.mjs installs what a task needs, which for `npm start` is a small part of the whole.
verifyDepsBeforeRun: false
strictDepBuilds: false
