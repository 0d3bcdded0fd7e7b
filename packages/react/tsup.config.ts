import { library } from "../../tsup.base.ts";

// Bundling drops the directive of each file.
export default { ...library("src/index.ts"), banner: { js: '"use client";' } };
