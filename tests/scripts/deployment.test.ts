import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { contentSecurityPolicy } from "../../scripts/build/content-security-policy";
import { checkSize } from "../../scripts/build/size-budget";
import { version, versionIn } from "../../scripts/build/version";
import { appLink, repoLink } from "../../scripts/links";

test("spec 23: info.json holds exactly two strings", () => {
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

test("the size check refuses files past the limit", () => {
  expect(() => checkSize("Page", ["index.html"], 100)).toThrow("of 100 allowed");
});

test("the policy is the same with Windows line ends", () => {
  const policyOf = (html) =>
    /content="(default-src.*?)"/.exec(contentSecurityPolicy().transformIndexHtml.handler(html))[1];
  const page = readFileSync("index.html", "utf8").replaceAll("\r", "");
  expect(policyOf(page.replaceAll("\n", "\r\n"))).toBe(policyOf(page));
  expect(readFileSync(".gitattributes", "utf8")).toContain("* text=auto eol=lf");
});

test("Vercel is told to cache nothing, since a rule for a path holds for its 404 too", () => {
  expect(readFileSync("vercel.json", "utf8")).not.toMatch(/cache-control/i);
});

test("the README's git install has the flag that npm 12 asks for", () => {
  expect(readFileSync("README.md", "utf8")).toContain("npm install --allow-git=root git+");
});

test("a change to the markup alone makes another version", () => {
  const versionOf = (html) => versionIn(version().transformIndexHtml.handler(html));
  const page = readFileSync("index.html", "utf8");
  expect(versionOf(page.replace("<title>", "<title>New "))).not.toBe(versionOf(page));
});

test("the policy allows the blank style element by a hash that Safari 15 accepts", () => {
  const hashOf = (style) => createHash("sha256").update(style).digest("base64");
  const page = contentSecurityPolicy().transformIndexHtml.handler('<meta charset="utf-8" />');
  expect([page.includes(hashOf("/**/")), page.includes(hashOf(""))]).toEqual([true, false]);
});
