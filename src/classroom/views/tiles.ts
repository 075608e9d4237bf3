// A tile for each pupil, in the roster's order, and one for Wise Pig.

import { t } from "../../i18n/classroom";
import { buttonWith, byId, element, setAttributes, setContent } from "../../lib/dom";
import { numberNamesakes } from "../../lib/text";
import { pigPicture, setPigLook, type Mood } from "../../views/pig";
import {
  currentRound,
  maySit,
  mayStand,
  runningTotal,
  scoreOf,
  type ClassGame,
} from "../class-game";
import type { ClassScene } from "../class-pacing";
import { withoutDoubleTaps } from "./controls";
import { fitTiles } from "./fit-tiles";

/** The running total at which the pigs that are standing begin to sweat. */
const TENSE_TOTAL = 15;

type Posture = "standing" | "sitting" | "lost";
type DrawTile = (game: ClassGame) => void;

export function createTiles(onTap: (pupil: number) => void): (scene: ClassScene) => void {
  const grid = byId("pupils");
  const tap = withoutDoubleTaps(onTap);
  let tiles: DrawTile[] = [];
  let drawn: ClassScene | undefined;
  new ResizeObserver(() => fitTiles(grid)).observe(grid);

  return (scene) => {
    const { record, game } = scene;
    const isSameClass = record.names === drawn?.record.names && record.rules === drawn.record.rules;
    const before = isSameClass ? drawn?.game : undefined;
    if (!before) tiles = buildTiles(grid, scene, tap);
    tiles.forEach((draw, player) => {
      if (!before || hasChanged(before, game, player)) draw(game);
    });
    if (!before) fitTiles(grid);
    drawn = scene;
  };
}

function buildTiles(
  grid: HTMLElement,
  { record, game }: ClassScene,
  onTap: (pupil: number) => void,
): DrawTile[] {
  const labels = numberNamesakes(record.names);
  grid.replaceChildren();
  const tiles = record.names.map((name, pupil) => {
    const tile = buttonWith({ id: `pupil--${pupil}`, "data-name": name }, () => onTap(pupil));
    return fillTile(grid.appendChild(tile), labels[pupil], pupil);
  });
  if (!game.rules.hasWisePig) return tiles;
  const wisePig = grid.appendChild(element("div", { id: "wise-pig" }));
  return [...tiles, fillTile(wisePig, t("wise-pig"), game.pupils)];
}

/** A tap changes one tile, and the other thirty-nine needn't be drawn again. */
function hasChanged(before: ClassGame, after: ClassGame, player: number): boolean {
  const [old, now] = [before, after].map(currentRound);
  return (
    old.throws !== now.throws ||
    old.ending !== now.ending ||
    old.satAfter[player] !== now.satAfter[player]
  );
}

function fillTile(tile: HTMLElement, label: string, player: number): DrawTile {
  const picture = pigPicture(null, "human");
  const score = element("b");
  const change = element("small");
  const name = element("span", { class: "pupil-name", dir: "auto" }, label);
  tile.className = "pupil";
  tile.append(name, " ", element("span", { class: "pupil-score" }, picture, score, " ", change));

  return (game) => {
    const round = currentRound(game);
    const posture = postureOf(game, player);
    const points = scoreOf(game, player);
    const mood = chooseMood(posture, runningTotal(round));
    const isLocked = !maySit(game, player) && !mayStand(game, player);
    const isPupil = player < game.pupils;
    setAttributes(tile, { "data-posture": posture, "data-score": points });
    if (isPupil) {
      setAttributes(tile, {
        "aria-pressed": String(posture === "sitting"),
        "data-locked": isLocked,
      });
    }
    setPigLook(picture, mood, isPupil ? "human" : "perfect");
    setContent(score, String(points));
    setContent(change, posture === "lost" ? "✕" : "");
  };
}

function postureOf(game: ClassGame, player: number): Posture {
  const { satAfter, ending } = currentRound(game);
  if (satAfter[player] !== null) return "sitting";
  return ending ? "lost" : "standing";
}

function chooseMood(posture: Posture, total: number): Mood {
  if (posture !== "standing") return posture === "sitting" ? "glad" : "glum";
  return total >= TENSE_TOTAL ? "tense" : "calm";
}
