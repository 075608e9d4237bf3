import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { appLink, repoLink } from "../../scripts/links";

test("info.json holds exactly two strings", () => {
  const info = JSON.parse(readFileSync("info.json", "utf8"));
  expect(info).toEqual({ repo: expect.any(String), app: expect.any(String) });
});

test("one command fills info.json from the remote and the address", () => {
  const cwd = mkdtempSync(join(tmpdir(), "pig-info-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  execFileSync("git", ["init", "-q"], { cwd });
  execFileSync("git", ["remote", "add", "origin", "git@example.com:owner/pig.git"], { cwd });
  const command = [resolve("node_modules/tsx/dist/cli.mjs"), resolve("scripts/write-info.ts")];
  execFileSync(process.execPath, [...command, "example.org/pig/"], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "info.json"), "utf8"))).toEqual({
    repo: "https://example.com/owner/pig",
    app: "https://example.org/pig/",
  });
});

test.each([
  "https://user:token@example.com/owner/pig.git\n",
  "ssh://git@example.com:22/owner/pig.git",
  "https://example.com/owner/pig/",
])("the remote %j becomes its web page", (remote) => {
  expect(repoLink(remote)).toBe("https://example.com/owner/pig");
});

test("a link that leads nowhere is refused", () => {
  expect(() => repoLink("../pig")).toThrow("not on the web");
  expect(() => appLink("my game")).toThrow("not the address");
  expect(() => appLink("ftp://example.org")).toThrow("not the address");
});

test("Vercel is told to cache nothing, since a rule for a path holds for its 404 too", () => {
  expect(readFileSync("vercel.json", "utf8")).not.toMatch(/cache-control/i);
});

test("the README's git install has the flag that npm 12 asks for", () => {
  expect(readFileSync("README.md", "utf8")).toContain("npm install --allow-git=root git+");
});
