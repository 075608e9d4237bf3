// What a tab should show, worked out with none of the game's code.

import { valueIteration } from "../support/value-iteration";

const HIGHEST_TARGET = 100;
let solved;
/** Worked out on first use, since it takes seconds. */
const bestChance = (...position) => (solved ??= valueIteration(HIGHEST_TARGET, 1e-12))(...position);

export const DATE = "2026-12-25";
const isFixed = (game) => game.isDaily || game.remote !== undefined;

/** The published formula for the daily dice. */
function dailyFace({ moves, toPlay }) {
  const turns = moves.split(/[1H]/);
  let hash = fnv1a([DATE, toPlay, (turns.length - 1) >> 1, turns.at(-1).length].join("/"));
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return 1 + (((hash ^ (hash >>> 16)) >>> 0) % 6);
}

export function fnv1a(text) {
  return (
    Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0
  );
}

function afterMove(game, move) {
  const next = structuredClone(game);
  next.moves += move;
  next.byPeople += Number(game.kinds[game.toPlay] === "human");
  if (move !== "H") next.total = move === 1 ? 0 : next.total + move;
  next.isOver = next.scores[next.toPlay] + next.total >= next.target;
  if (move === "H" || next.isOver)
    [next.scores[next.toPlay], next.total] = [next.scores[next.toPlay] + next.total, 0];
  if (move === "H" || move === 1) next.toPlay = (next.toPlay + 1) % next.scores.length;
  return next;
}

/** The chance of the seat that has just played, by the estimate that is exact for two. */
function worthOfPassing(scores, mover) {
  const order = scores.map((_, wait) => scores[(mover + 1 + wait) % scores.length]);
  const beats = (i, j) =>
    i < j ? bestChance(order[i], order[j], 0) : 1 - bestChance(order[j], order[i], 0);
  const strengths = order.map(
    (_, i) => 1 / order.reduce((sum, _, j) => sum + (i === j ? 1 : beats(j, i) / beats(i, j)), 0),
  );
  return strengths.at(-1) / strengths.reduce((sum, strength) => sum + strength);
}

function computerHolds({ kinds, target, scores, total, toPlay }) {
  if (kinds[toPlay] !== "perfect") return total >= { easy: 10, steady: 20 }[kinds[toPlay]];
  const shifted = scores.map((score) => score + HIGHEST_TARGET - target);
  const hold = (points) => worthOfPassing(shifted.with(toPlay, shifted[toPlay] + points), toPlay);
  const best = [];
  const roll = (points) =>
    [2, 3, 4, 5, 6].reduce((sum, face) => sum + (best[points + face] ?? 1), hold(0)) / 6;
  for (let points = target - scores[toPlay] - 1; points > total; points--)
    best[points] = Math.max(hold(points), roll(points));
  return hold(total) > roll(total);
}

/** What all the tabs have in common. */
export class Profile {
  settings = { motion: true, shortcuts: true };
  target = 100;
  laterKinds = ["human"];
  /** By id, oldest first. */
  unfinished = new Map();
  lastId = 0;
  tally = { moves: 0, finished: 0, daily: 0, byLink: 0, largeTables: 0 };

  save(game, holder) {
    const known = this.unfinished.get(game.id);
    if (known?.holder !== holder || known.moves !== game.moves) this.unfinished.delete(game.id);
    if (!game.isOver) this.unfinished.set(game.id, { ...game, holder });
  }

  /** Slight games go first, and then the oldest, but never the one that is being saved. */
  trim(game) {
    const ordinary = this.list().filter(({ remote }) => remote === undefined);
    const ranked = ordinary.sort((a, b) => (b.byPeople >= 3) - (a.byPeople >= 3));
    for (const { id } of ranked.slice(50)) if (id !== game.id) this.unfinished.delete(id);
  }

  count({ isOver, isDaily, remote, kinds }) {
    const mode = isDaily
      ? "daily"
      : remote !== undefined
        ? "byLink"
        : kinds.length > 2 && "largeTables";
    this.tally.moves++;
    if (mode) this.tally[mode]++;
    if (isOver) this.tally.finished++;
  }

  list() {
    return [...this.unfinished.values()].reverse();
  }

  /** Of the game on offer and a newer one, the id of the one to offer. */
  preferred(offerId, newer) {
    const offer = this.unfinished.get(offerId);
    const least = offer ? Math.min(Math.max(offer.byPeople, 1), 3) : 0;
    return newer.byPeople >= least ? newer.id : offerId;
  }
}

export class Referee {
  /** `nextFace` deals the same faces as the page's die. */
  constructor(profile, nextFace) {
    Object.assign(this, { profile, nextFace });
    this.reload();
  }

  get isPersonsTurn() {
    return this.game.kinds[this.shown.toPlay] === "human";
  }

  get isFixed() {
    return isFixed(this.game);
  }

  get isInProgress() {
    return this.game.moves !== "" && !this.game.isOver;
  }

  freshGame(starter = 0) {
    const kinds = [this.firstKind, ...this.profile.laterKinds];
    const [id, target, toPlay] = [
      ++this.profile.lastId,
      this.profile.target,
      starter % kinds.length,
    ];
    const scores = kinds.map(() => 0);
    return { id, kinds, target, scores, toPlay, starter: toPlay, total: 0, moves: "", byPeople: 0 };
  }

  save() {
    this.profile.save(this.game, this.holder);
    // A game makes room for itself only until it is no longer slight.
    if (!this.game.isOver && this.settledId !== this.game.id) {
      this.profile.trim(this.game);
      if (this.game.byPeople >= 3) this.settledId = this.game.id;
    }
    if (!this.game.isOver)
      this.ownId = this.reloadId = this.profile.preferred(this.reloadId, this.game);
  }

  settle() {
    this.shown = this.game;
    this.phase = this.game.isOver ? "over" : this.isPersonsTurn ? "ready" : "thinking";
    if (this.phase === "ready" && this.game.toPlay === this.game.remote) this.phase = "waiting";
    const { kinds } = this.game;
    const isBrisk = kinds.length > 2 && kinds.filter((kind) => kind !== "human").length > 1;
    const pause = isBrisk ? (this.profile.settings.motion ? 250 : 400) : 600;
    this.wait = this.phase === "thinking" ? pause : Infinity;
  }

  land() {
    const hasPassed = this.shown.toPlay !== this.game.toPlay;
    this.settle();
    if (hasPassed) [this.phase, this.wait] = ["handover", 400];
  }

  move(holds) {
    this.game = afterMove(
      this.game,
      holds ? "H" : this.game.isDaily ? dailyFace(this.game) : this.nextFace(),
    );
    this.hasOfferLapsed = this.game.isOver;
    this.profile.count(this.game);
    this.save();
    if (holds || !this.profile.settings.motion) this.land();
    else [this.phase, this.wait] = ["rolling", 520];
  }

  press(button) {
    if (!this.isPersonsTurn) return;
    if (this.phase === "rolling") {
      this.land();
      if (button === "roll") return;
    }
    if (this.phase === "ready") this.move(button === "hold");
  }

  pass(ms) {
    while (this.wait <= ms) {
      ms -= this.wait;
      if (this.phase === "rolling") this.land();
      else if (this.phase === "handover") this.settle();
      else this.move(computerHolds(this.game));
    }
    this.wait -= ms;
  }

  take(game) {
    if (this.hasOfferLapsed || this.asideId === game.id) this.asideId = undefined;
    this.hasOfferLapsed = false;
    const leaving = this.game.id !== game.id && this.profile.unfinished.get(this.game.id);
    if (leaving) this.asideId = this.profile.preferred(this.asideId, leaving);
    const isPausing = this.game.id === game.id && this.isInProgress;
    this.game = game;
    if (this.isInProgress) this.save();
    if (!isPausing) this.settle();
  }

  newGame() {
    this.take(this.freshGame());
  }

  /** Seats these players, as Rematch and Play… do. */
  sitDown(kinds, starter = 0) {
    [this.firstKind, ...this.profile.laterKinds] = kinds;
    this.take(this.freshGame(starter));
  }

  specialGame(changes) {
    return { ...this.freshGame(), kinds: ["human", "human"], scores: [0, 0], ...changes };
  }

  /** Every tab's scored try has one id, until a move is made in it. */
  daily() {
    const { profile } = this;
    const unfinished = profile.list().find(({ isDaily }) => isDaily);
    const id =
      profile.tally.daily === 0 ? (profile.dailyId ??= ++profile.lastId) : ++profile.lastId;
    this.take(
      unfinished ??
        this.specialGame({ id, isDaily: true, target: 100, kinds: ["human", "perfect"] }),
    );
  }

  /** The friend's turn arrives, and its playback is skipped. */
  receive(moves) {
    let { game } = this;
    for (const move of moves) {
      game = afterMove(game, move === "H" ? move : Number(move));
      this.profile.count(game);
      if (game.isOver) break;
    }
    this.game = game;
    this.save();
    this.settle();
    [this.phase, this.wait] = ["handover", 400];
    return game.moves;
  }

  resume(id = this.asideId) {
    this.take(this.profile.unfinished.get(id));
  }

  discard(id) {
    if (id === this.game.id) this.newGame();
    this.profile.unfinished.delete(id);
  }

  seat(player, kind) {
    if (player === 0) this.firstKind = kind;
    else if (player <= this.profile.laterKinds.length) this.profile.laterKinds[player - 1] = kind;
    this.game = { ...this.game, kinds: this.game.kinds.with(player, kind) };
    this.touch();
  }

  /** After a change to the players, which is saved too. */
  touch() {
    if (this.isInProgress) this.save();
    if (this.phase === (this.isPersonsTurn ? "thinking" : "ready")) this.settle();
  }

  /** Catches up with whatever any tab has done. */
  follow() {
    const saved = this.profile.unfinished.get(this.game.id);
    if (!this.game.isOver && saved && saved.holder !== this.holder) this.newGame();
    if (this.game.moves || isFixed(this.game)) return;
    const before = this.game;
    this.game = this.freshGame(before.starter);
    if (before.target !== this.game.target || before.kinds.length !== this.game.kinds.length)
      this.settle();
    this.touch();
  }

  reload() {
    const { profile } = this;
    [this.holder, this.firstKind] = [++profile.lastId, "human"];
    const newest = profile.list().reduceRight((id, game) => profile.preferred(id, game), undefined);
    this.asideId = this.reloadId = profile.unfinished.has(this.ownId) ? this.ownId : newest;
    this.game = this.freshGame();
    this.hasOfferLapsed = false;
    this.settledId = undefined;
    this.settle();
  }

  board() {
    const { target, scores, total, toPlay, moves, isOver } = this.shown;
    const aside = this.profile.unfinished.get(this.asideId);
    const offer =
      aside?.scores.some(Boolean) || !aside?.total
        ? aside?.scores.join("–")
        : `${aside.total} at stake`;
    return {
      phase: this.phase,
      scores: scores.map((score) => Math.min(score, target)),
      turnTotals: scores.map((_, player) => (player === toPlay ? total : 0)),
      toPlay: isOver ? -1 : toPlay,
      moves,
      kinds: this.game.kinds,
      resume: aside && !isOver ? `Resume ${aside.isDaily ? "daily " : ""}${offer}` : null,
    };
  }
}
