// @vitest-environment jsdom
// What was written against a release must work in every later one.

import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import released from "./fixtures/exports.json";
import { $, openGame } from "./support/page";
import { openRelease1Table } from "./support/release-1";

vi.stubGlobal("matchMedia", () => ({}));

test.each(Object.entries(released))("%s still has its exports", async (path, names) => {
  const module = await import(/* @vite-ignore */ `../src/${path}`);
  expect(Object.keys(module)).toEqual(expect.arrayContaining(names));
});

test("a page wired from release 1's parts plays, sets aside and resumes", () => {
  const { table, local } = openRelease1Table();
  const page = openGame({ table });
  page.play("66H3");
  $("#new-game").click();
  $("#resume").click();
  expect(page.board()).toEqual({ scores: [12, 0], turnTotals: [0, 3], toPlay: 1 });
  expect(openRelease1Table(local).table.aside.game.moves).toBe("66H3");
});

test("the architecture page lists every public module", () => {
  const page = readFileSync("docs/architecture.md", "utf8").split("## Public modules")[1];
  const listed = [...page.matchAll(/^\| `src\/(\S*)` +\| (.*?) +\|$/gm)].flatMap(
    ([, folder, names]) => names.split(", ").map((name) => `${folder}${name}.ts`),
  );
  expect(listed.sort()).toEqual(Object.keys(released).sort());
});
