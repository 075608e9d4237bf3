// @vitest-environment jsdom

import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { readPastedLink } from "../../../src/features/by-link/paste-field";
import { toChallenge } from "../../../src/features/daily/play-out";
import { formatChallenge, parseChallenge } from "../../../src/storage/links/challenge-link";
import { formatGameLink, parseGameLink } from "../../../src/storage/links/game-link";
import { decodeLink, encodeLink } from "../../../src/storage/links/link";
import { formatTurn, parseTurn } from "../../../src/storage/links/turn-link";
import challengeV1 from "../../fixtures/challenge-v1.txt?raw";
import challengeV2 from "../../fixtures/challenge-v2.txt?raw";
import linkV1 from "../../fixtures/link-v1.txt?raw";
import linkV2 from "../../fixtures/link-v2.txt?raw";
import rematchV2 from "../../fixtures/rematch-v2.txt?raw";
import turnV1 from "../../fixtures/turn-v1.txt?raw";
import turnV2 from "../../fixtures/turn-v2.txt?raw";
import { pastGames } from "../../support/archive";
import { dailyGame } from "../../support/daily";
import { anyMatch, damaged, playMoves } from "../../support/games";

const PAGE = "https://example.org/pig/";
const nameIn = (link) => /\w+/.exec(link)[0];
const dataIn = (link) => decodeLink(nameIn(link), v.unknown(), link).value;
const twoPlayers = (...names) => names.map((name) => ({ name, seatChanges: [] }));

const anyName = fc.string({ unit: "grapheme", maxLength: 24 });
const anyLink = fc.oneof(
  anyMatch.map(formatGameLink),
  anyMatch.map((match) => formatTurn({ ...match, players: match.players.slice(0, 2) })),
  fc
    .tuple(anyName, fc.array(fc.nat(30)))
    .map(([name, rolls]) => formatChallenge({ date: "2026-12-25", name, rolls })),
);

const insert = (junk) => (text, place) => {
  const at = 1 + (place % (text.length - 1));
  return text.slice(0, at) + junk + text.slice(at);
};

/** What chat apps and mail programs are reported to do. Each must leave the link opening. */
const MANGLINGS = {
  "a space": insert(" "),
  "a line break": insert("\r\n"),
  "an invisible break": insert("\u200b"),
  "wrapping in a quoted email": (text) => text.replace(/.{60}/g, "$&\n> "),
  "cutting at a long run": (text) => text.replace(/([^-]{300}).*/s, "$1"),
  "eating underscores": (text) => text.replace(/_([^_]*)_/g, "$1"),
  italics: (text) => `_${text}_`,
  punctuation: (text) => `(${text}).`,
  "a query": (text) => `${text}?utm_source=chat`,
  "a message round it": (text) => `Pig: Zoë 12, 100% you 0. Your turn: ${text} good luck. See you`,
};
const ENCODINGS = [
  (text) => text,
  (text) => text.replace("#", "%23"),
  encodeURI,
  encodeURIComponent,
];

test("each kind of link opens in version 2, as in version 1", () => {
  expect(parseTurn(turnV2).value.game.moves).toBe("346H251H");
  expect(parseTurn(turnV2)).toEqual(parseTurn(turnV1));
  expect(parseGameLink(linkV2)).toEqual(parseGameLink(linkV1));
  expect(parseChallenge(challengeV2, "2999-01-01")).toEqual(
    parseChallenge(challengeV1, "2999-01-01"),
  );
  expect(parseTurn(rematchV2).value).toMatchObject({ rematchTarget: 50, game: { winner: 0 } });
});

test("property: any data comes back from its link, in safe characters and short runs", () => {
  const texts = fc.string({
    unit: fc.constantFrom(...'123456H7\t"\\;>?é🐷'),
    maxLength: 600,
    size: "max",
  });
  fc.assert(
    fc.property(fc.array(texts, { maxLength: 3 }), (data) => {
      const link = encodeLink("game", data);
      expect(link).toMatch(/^#game=[A-Za-z0-9.-]+$/);
      expect(PAGE + link).not.toMatch(/[^-]{201}/);
      expect(dataIn(link)).toEqual(data);
    }),
  );
});

test("an ordinary link is no longer than in version 1", () => {
  const version1Length = (link) =>
    `#${nameIn(link)}=1.${Buffer.from(JSON.stringify(dataIn(link))).toString("base64url")}.12345678`
      .length;
  const links = [
    ["", ""],
    ["Ann", "Bob"],
    ["Zoë 🐷", "Tom"],
  ].flatMap((names) => [
    formatChallenge(toChallenge("2026-12-25", names[0], dailyGame("2026-12-25", 20))),
    formatTurn({ id: "c3d1e8a7406b92f5", players: twoPlayers(...names), game: playMoves("1") }),
    ...pastGames(30, names).flatMap((past) => [formatGameLink(past), formatTurn(past)]),
  ]);
  expect(links.filter((link) => link.length > version1Length(link))).toEqual([]);
});

test("property: a link opens after anything that a chat app is known to do", () => {
  const manglings = fc.array(fc.tuple(fc.constantFrom(...Object.keys(MANGLINGS)), fc.nat()), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(anyLink, manglings, fc.constantFrom(...ENCODINGS), (link, steps, encode) => {
      const mangled = steps.reduce(
        (text, [name, place]) => MANGLINGS[name](text, place),
        PAGE + link,
      );
      expect(readPastedLink(encode(mangled))).toEqual({ value: link });
    }),
    { numRuns: 300 },
  );
});

test("property: a damaged link opens the same game or says why it can't", () => {
  const pairs = anyLink.chain((link) => fc.tuple(fc.constant(link), damaged(fc.constant(link))));
  fc.assert(
    fc.property(pairs, ([link, broken]) => {
      const { value, problem } = readPastedLink(PAGE + broken);
      if (value) expect(value).toBe(link);
      else expect(problem).toMatch(/friend|Reload/);
    }),
    { numRuns: 300 },
  );
});

test.each([turnV1, linkV1, challengeV1])(
  "a released link opens when it is wrapped and pasted",
  (link) => {
    expect(
      dataIn(readPastedLink(MANGLINGS["wrapping in a quoted email"](PAGE + link)).value),
    ).toEqual(dataIn(link));
  },
);

test("of two links in a pasted chat, the later one is taken", () => {
  expect(readPastedLink(`${PAGE}${linkV2} and ${PAGE}${turnV2}`).value).toBe(
    turnV2.trim().replace("=2.", "=3."),
  );
});

test.each([
  ["hello #games", /no link/],
  [PAGE, /no link/],
  [turnV2 + " ".repeat(200_000), /over 200,000 characters/],
])("text that is no link is refused with its cause", (text, cause) => {
  expect(readPastedLink(text).problem).toMatch(cause);
});

test("a huge link is refused unread", () => {
  expect(parseTurn(turnV2 + "a".repeat(200_000))).toEqual({ problem: "too-long" });
});
