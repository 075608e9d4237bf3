import { expect, test } from "vitest";
import { formatFile, readFile } from "../../src/storage/export-file";
import withUnfinished from "../fixtures/export-v1-unfinished.json?raw";
import exportV1 from "../fixtures/export-v1.json?raw";
import { pastGames } from "../support/archive";

const parse = async (content) => (await readFile(new Blob([content]))).games;
const utf16 = (text) => Buffer.from(text, "utf16le");

function withSecondGame(change) {
  const data = JSON.parse(exportV1);
  Object.assign(data.games[1], change);
  return JSON.stringify(data);
}

test("version 1 of the export opens", async () => {
  const [first, second] = await parse(exportV1);
  expect(first).toMatchObject({ id: "7be04c1d92a6f358", game: { scores: [29, 20], winner: 0 } });
  expect(second.players).toEqual([
    { name: "Zoë 🐷", seatChanges: [] },
    { name: "<b>Al</b>", seatChanges: [{ from: 3, kind: "easy" }] },
  ]);
});

test.each([0, 30])("%i games survive export and import", async (count) => {
  const games = pastGames(count);
  expect(await parse(await formatFile({ games, unfinished: [], days: [] }))).toEqual(games);
});

test("an export with unfinished games opens, and is written back whole", async () => {
  const { games, unfinished } = await readFile(new Blob([withUnfinished]));
  expect(unfinished.map(({ game }) => game.scores)).toEqual([
    [9, 0, 12],
    [0, 7],
  ]);
  const written = await formatFile({ games, unfinished, days: [] });
  const asNewest = (records) => records.map((record) => ({ starter: 0, ...record, version: 3 }));
  // A person's id meant something only in the browser that gave it.
  const old = JSON.parse(withUnfinished, (key, value) => (key === "personId" ? undefined : value));
  expect(JSON.parse(written)).toEqual({
    ...old,
    games: asNewest(old.games),
    unfinished: asNewest(old.unfinished),
    days: [],
  });
});

test.each([
  ["a byte-order mark", `\ufeff${exportV1}`],
  ["CRLF", exportV1.replaceAll("\n", "\r\n")],
  ["tabs", JSON.stringify(JSON.parse(exportV1), null, "\t")],
  ["a time in another zone", withSecondGame({ finishedAt: "2026-12-24 23:35:00+05:30" })],
  ["spaces around a name", exportV1.replaceAll("Zoë 🐷", " Zoë\u00a0🐷 ")],
  ["a last comma", exportV1.replace(/\}\s*\]\s*\}\s*$/, "},],}")],
  ["a capital in a level", exportV1.replace('"easy"', '"Easy"')],
  ["numbers in quotes", exportV1.replace(/("(?:target|from|version)": )(\d+)/g, '$1"$2"')],
  ["UTF-16", utf16(`\ufeff${exportV1}`)],
  ["UTF-16 with no mark", utf16(exportV1)],
  ["big-endian UTF-16", utf16(`\ufeff${exportV1}`).swap16()],
  ["big-endian UTF-16 with no mark", utf16(exportV1).swap16()],
])("%s makes no difference", async (_, content) => {
  expect(await parse(content)).toEqual(await parse(exportV1));
});

test.each([
  ["is empty", " \n"],
  ["not an export of Pig games", '{"games": []}'],
  ["not an export of Pig games", "name,score"],
  ["not text in UTF-8 or UTF-16", Buffer.from([0x89, 0x50, 0x4e, 0x47])],
  ["The file is damaged or cut short", exportV1.slice(0, 200)],
  ["The file is from a newer version", JSON.stringify({ format: "pig-games", version: 2 })],
  ["damaged or cut short, at line 3", exportV1.replace('"version": 1,', '"version": one,')],
  [
    "Game 2 in the file can't be used. Its “finishedAt”",
    withSecondGame({ finishedAt: "24/12/2026" }),
  ],
  ["Its “target” should be a whole number", withSecondGame({ target: "ten" })],
  ["Its “players”", exportV1.replace('"easy"', '"clever"')],
  ["Its “moves”", withSecondGame({ moves: "27" })],
  ["over 10 MB", " ".repeat(10_000_001)],
  ["Game 2 in the file can't be used. It is from a newer version", withSecondGame({ version: 4 })],
  ["Game 2 in the file can't be used. Its", withSecondGame({ moves: "2H" })],
  ["has 1 seat, and Pig is for 2 to 6", withSecondGame({ players: [{ name: "" }] })],
  ["has 7 seats", withSecondGame({ version: 2, starter: 0, players: Array(7).fill({ name: "" }) })],
  ["“starter” should be one of its seats", withSecondGame({ version: 2, starter: 2 })],
  ["Game 2 in the file can't be used. Its", withSecondGame({ finishedAt: "2026-13-45T00:00:00Z" })],
  [
    "Game 2 in the file can't be used. It has more than 20,000 moves",
    withSecondGame({ moves: "H".repeat(20_001) }),
  ],
])("a file is refused: %s", async (cause, content) => {
  await expect(parse(content)).rejects.toThrow(cause);
});
