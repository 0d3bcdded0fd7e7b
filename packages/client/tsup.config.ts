import { library } from "../../tsup.base.ts";

export default {
  // `runAgent` gets a file of its own, so that a bundler drops it together with its imports.
  ...library("src/index.ts", "src/run/run-agent.ts", "src/http/fetch.ts", "src/http/node.ts"),
  external: ["#transport"],
};
