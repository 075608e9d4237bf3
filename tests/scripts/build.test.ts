import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentSecurityPolicy } from "../../scripts/build/content-security-policy";
import { pictureAddress } from "../../scripts/build/preview-picture";
import { checkSize } from "../../scripts/build/size-alarm";
import { version } from "../../scripts/build/version";

test("no page or part brings a second copy of shared code", () => {
  const parts = readdirSync("dist/assets").map((name) =>
    readFileSync(`dist/assets/${name}`, "utf8"),
  );
  for (const words of ["The page has no", "A part of Pig couldn't be loaded"])
    expect(parts.join().split(words).length - 1, words).toBe(1);
});

test("the build has no style or pattern that the oldest browsers would trip on", () => {
  const files = readdirSync("dist", { recursive: true }).filter((path) =>
    /\.(html|js|css)$/.test(path),
  );
  const tooNew =
    /\((width|height) *[<>]|:has\(|color-mix\(|@container|\dcq[whib]|content:"[^"]*" *\/|\(\?<[=!]|-aspect-ratio: *[\d.]+\)/;
  expect(files.length).toBeGreaterThan(5);
  for (const path of files)
    expect(tooNew.exec(readFileSync(`dist/${path}`, "utf8"))?.[0], path).toBeUndefined();
});

test("after a deploy, the picture has its full address", () => {
  for (const app of [
    "https://example.org/pig",
    "https://example.org/pig/",
    "https://example.org/pig/index.html",
  ])
    expect(pictureAddress(app)).toBe("https://example.org/pig/preview.png");
});

test("the size check refuses files past the limit", () => {
  expect(() => checkSize("Page", ["index.html"], 100)).toThrow("of 100 allowed");
});

test("the policy is the same with Windows line ends", () => {
  const policyOf = (html) =>
    contentSecurityPolicy().transformIndexHtml.handler(html)[0].attrs.content;
  const page = readFileSync("index.html", "utf8").replaceAll("\r", "");
  expect(policyOf(page.replaceAll("\n", "\r\n"))).toBe(policyOf(page));
  expect(readFileSync(".gitattributes", "utf8")).toContain("* text=auto eol=lf");
});

test("a change to the markup alone makes another version", () => {
  const versionOf = (html) => version().transformIndexHtml.handler(html)[0].attrs.content;
  const page = readFileSync("index.html", "utf8");
  expect(
    versionOf(page.replace('<title data-t="game-title">', '<title data-t="game-title">New ')),
  ).not.toBe(versionOf(page));
});

test("a chat app finds a title, a line and a picture in the page", () => {
  const tags = readFileSync("dist/index.html", "utf8").matchAll(
    /property="og:\w+"\s+content="(.*?)"/g,
  );
  const [line, title, image] = [...tags].map(([, content]) => content);
  expect(`${title} ${line}`).toMatch(/^Pig.* Race to 100/);
  expect(readdirSync("dist")).toContain(image.split("/").at(-1));
});
