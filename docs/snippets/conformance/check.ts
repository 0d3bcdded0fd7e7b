import assert from "node:assert/strict";
import { checkServer } from "@surfacekit/conformance";

const results = await checkServer({
  url: "http://127.0.0.1:3000/ag-ui",
  headers: { authorization: "Bearer one" },
  otherHeaders: { authorization: "Bearer two" },
  hook: true,
  graceMs: 5000,
});

const failures = results.filter(({ status }) => status === "fail");
assert.deepEqual(failures, []);
