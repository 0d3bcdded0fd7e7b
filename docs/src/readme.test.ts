import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { freePort } from "test-support/listen";
import { expect, onTestFinished, test } from "vitest";

const ROOT = new URL("../../", import.meta.url);
const readme = readFileSync(new URL("README.md", ROOT), "utf8");

test("the README's server calls the README's surface", async () => {
  const port = String(await freePort());
  const [, server] = [...readme.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => {
    const program = code.replaceAll("3000", port).replaceAll('"surfacekit/', '"@surfacekit/');
    const flags = ["--conditions=@surfacekit/source", "--input-type=module-typescript"];
    const child = spawn(process.execPath, [...flags, "--eval", program], {
      cwd: import.meta.dirname,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill());
    return child;
  });

  expect(String(await once(server.stdout, "data"))).toBe("Hello, world!\n");
});

test("the README's links lead to files", () => {
  const links = [...readme.matchAll(/\]\((?!https:)(.+?)\)/g)].map(([, path]) => path);
  expect(links).toContain("CONTRIBUTING.md");
  expect(links.filter((path) => !existsSync(new URL(path, ROOT)))).toEqual([]);
});
