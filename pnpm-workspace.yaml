packages:
  - packages/*
  - examples/*
  - e2e
  - e2e/support
  - e2e/frameworks
  - bench
  - docs
  - scripts

allowBuilds:
  esbuild: true

# scripts/run.mjs installs what a task needs, which for `npm start` is a small part of the whole.
verifyDepsBeforeRun: false
strictDepBuilds: false
