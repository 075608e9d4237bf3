// What a tab should show, worked out with none of the game's code.

import { valueIteration } from "../support/value-iteration";

const HIGHEST_TARGET = 100;
let solved;
/** Worked out on first use, since it takes seconds. */
export const bestChance = (...position) =>
  (solved ??= valueIteration(HIGHEST_TARGET, 1e-12))(...position);

export const DATE = "2026-12-25";
const isFixed = (game) => game.isDaily || game.friendSeat !== undefined;

const mayBeDropped = (game) => game.friendSeat === undefined && !game.isScored;
const nameOf = (game) =>
  game.isDaily ? (game.isScored ? "daily " : "practice ") : isFixed(game) ? "by link " : "";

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
  /** Who plays each seat of the remembered table. */
  kinds = ["human", "human"];
  /** By id, oldest first. */
  unfinished = new Map();
  lastId = 0;
  tally = { moves: 0, finished: 0, daily: 0, byLink: 0, largeTables: 0, leavers: 0 };

  save(game, holder) {
    const known = this.unfinished.get(game.id);
    if (known?.holder !== holder || known.moves !== game.moves) this.unfinished.delete(game.id);
    if (!game.isOver) this.unfinished.set(game.id, { ...game, holder });
  }

  /** A page that opens keeps only the newest ten games of a move or two. */
  dropStrays() {
    const strays = this.list().filter((game) => mayBeDropped(game) && game.moves.length < 3);
    for (const { id } of strays.slice(10)) this.unfinished.delete(id);
  }

  count({ isOver, isDaily, friendSeat, kinds }) {
    const mode = isDaily
      ? "daily"
      : friendSeat !== undefined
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
    const least = offer?.moves ? Math.min(Math.max(offer.byPeople, 1), 3) : 0;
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

  /** The move that ends the offer hides Resume as its die lands, or at any redraw before that. */
  get isResumeGoing() {
    return this.phase === "rolling" && this.hasJustEndedOffer;
  }

  get isInProgress() {
    return this.game.moves !== "" && !this.game.isOver;
  }

  /** The next game's seats, before the computer makes up a table of one. */
  get staying() {
    const { kinds, left, late } = this.game;
    return this.isFixed ? this.profile.kinds : [...kinds.filter((_, seat) => !left[seat]), ...late];
  }

  get table() {
    return this.staying.length < 2 ? [...this.staying, "steady"] : this.staying;
  }

  /** A game that nobody asked for, which a person starts. */
  unaskedGame() {
    const remembered = this.profile.kinds;
    const kinds = remembered.includes("human") ? remembered : remembered.with(0, "human");
    return this.freshGame(kinds.indexOf("human"), kinds);
  }

  freshGame(starter = 0, kinds = this.table) {
    const toPlay = starter % kinds.length;
    return {
      id: ++this.profile.lastId,
      kinds,
      left: [],
      late: [],
      target: this.profile.target,
      scores: kinds.map(() => 0),
      toPlay,
      starter: toPlay,
      total: 0,
      moves: "",
      byPeople: 0,
    };
  }

  /** The tab's own game, or else the newest that is worth offering. */
  offerOnOpening() {
    const { profile } = this;
    if (profile.unfinished.get(this.ownId)?.moves) return this.ownId;
    return profile.list().reduceRight((id, game) => profile.preferred(id, game), undefined);
  }

  save() {
    const offered = this.hasSaved ? this.ownId : this.offerOnOpening();
    this.profile.save(this.game, this.holder);
    if (this.game.isOver) return;
    this.ownId = this.profile.preferred(offered, this.game);
    this.hasSaved = true;
  }

  settle() {
    this.shown = this.game;
    this.phase = this.game.isOver ? "over" : this.isPersonsTurn ? "ready" : "thinking";
    if (this.phase === "ready" && this.game.toPlay === this.game.friendSeat) this.phase = "waiting";
    const { kinds } = this.game;
    const isBrisk = kinds.length > 2 && kinds.filter((kind) => kind !== "human").length > 1;
    const pause = isBrisk ? (this.profile.settings.motion ? 250 : 400) : 600;
    this.wait = this.phase === "thinking" ? pause : Infinity;
  }

  land() {
    const hasPassed = this.shown.toPlay !== this.game.toPlay;
    this.settle();
    const { kinds, toPlay } = this.game;
    const isWatched = [kinds[toPlay], kinds.at(toPlay - 1)].every((kind) => kind !== "human");
    if (hasPassed) [this.phase, this.wait] = ["handover", isWatched ? 400 : 900];
  }

  move(holds) {
    if (this.game.kinds[this.game.toPlay] === "human") this.movesSince++;
    this.game = afterMove(
      this.game,
      holds ? "H" : this.game.isDaily ? dailyFace(this.game) : this.nextFace(),
    );
    this.hasJustEndedOffer = this.movesSince >= 3 && this.asideId !== undefined;
    if (this.hasJustEndedOffer) this.asideId = undefined;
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

  pass(ms, isInDialog) {
    while (this.wait <= ms) {
      ms -= this.wait;
      if (this.phase === "rolling") this.land();
      else if (this.phase === "handover") this.settle();
      else if (isInDialog) this.settle();
      else this.move(computerHolds(this.game));
    }
    this.wait -= ms;
  }

  take(game) {
    const isSame = this.game.id === game.id;
    const leaving = !isSame && this.profile.unfinished.get(this.game.id);
    if (!isSame) this.movesSince = 0;
    if (this.asideId === game.id) this.asideId = undefined;
    if (leaving) this.asideId = this.profile.preferred(this.asideId, leaving);
    const isPausing = isSame && this.isInProgress;
    this.game = game;
    if (this.isInProgress) this.save();
    if (!isPausing) this.settle();
  }

  choose(game) {
    this.take(game);
    this.remember();
  }

  remember() {
    if (!this.isFixed) this.profile.kinds = this.table;
  }

  newGame(starter, kinds) {
    this.choose(this.freshGame(starter, kinds));
  }

  /** Joining or leaving changes a game with no move at once, and otherwise only the next one. */
  editTable(kinds, changes) {
    if (this.isFixed) return void (this.profile.kinds = kinds);
    if (this.game.moves) this.game = { ...this.game, ...changes };
    else this.reseat(this.freshGame(this.game.starter, kinds));
    this.touch();
  }

  join() {
    this.editTable([...this.table, "human"], { late: [...this.game.late, "human"] });
  }

  /** Steady plays on for a person who has left. */
  leave(place) {
    const { kinds, left, late, isOver } = this.game;
    const stayers = [...kinds.keys()].filter((seat) => !left[seat]);
    const seat = stayers[place];
    const needsStandIn = kinds[seat] === "human" && !isOver;
    const changes =
      seat === undefined
        ? { late: late.toSpliced(place - stayers.length, 1) }
        : {
            left: Object.assign([...left], { [seat]: kinds[seat] }),
            kinds: needsStandIn ? kinds.with(seat, "steady") : kinds,
          };
    this.editTable(this.table.toSpliced(place, 1), changes);
    if (this.isInProgress) this.profile.tally.leavers++;
  }

  rematch() {
    this.newGame(this.game.starter + 1);
  }

  specialGame(changes) {
    return { ...this.freshGame(0, ["human", "human"]), ...changes };
  }

  /** Every tab's scored try has one id, until a move is made in it. */
  daily() {
    const { profile } = this;
    const unfinished = profile.list().find(({ isDaily }) => isDaily);
    const id =
      profile.tally.daily === 0 ? (profile.dailyId ??= ++profile.lastId) : ++profile.lastId;
    this.take(
      unfinished ??
        this.specialGame({
          id,
          isDaily: true,
          isScored: id === profile.dailyId,
          target: 100,
          kinds: ["human", "perfect"],
        }),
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
    if (!game.isOver) [this.phase, this.wait] = ["handover", 900];
    return game.moves;
  }

  resume(id = this.asideId) {
    const saved = this.profile.unfinished.get(id);
    const wasPausing = this.game.id === id;
    this.choose(wasPausing ? this.game : saved);
    this.save();
  }

  discard(id) {
    if (id === this.game.id) this.newGame();
    this.profile.unfinished.delete(id);
  }

  /** A leaver who is given their seat again is back, if there is room. */
  seat(player, kind) {
    const { kinds, left } = this.game;
    const isBack = left[player] === kind && this.table.length < 6;
    this.game = {
      ...this.game,
      kinds: kinds.with(player, kind),
      left: isBack ? left.with(player, undefined) : left,
    };
    this.touch();
  }

  /** After a change to the players, which is saved too. */
  touch() {
    this.remember();
    if (this.isInProgress) this.save();
    if (this.phase === (this.isPersonsTurn ? "thinking" : "ready")) this.settle();
  }

  /** Catches up with whatever any tab has done. */
  follow() {
    const saved = this.profile.unfinished.get(this.game.id);
    if (!this.game.isOver && saved && saved.holder !== this.holder) this.take(this.unaskedGame());
    if (this.game.moves || this.isFixed) return;
    const { kinds, starter } = this.game;
    const isSameTable = String(kinds) === String(this.profile.kinds);
    this.reseat(isSameTable ? this.freshGame(starter) : this.unaskedGame());
  }

  setTarget(target) {
    this.profile.target = target;
    if (!this.game.moves) this.reseat(this.freshGame(this.game.starter));
    this.touch();
  }

  reseat(game) {
    const setup = ({ kinds, target, starter }) => [kinds, target, starter].join();
    if (setup(game) === setup(this.game)) return;
    this.game = { ...game, id: this.game.id };
    this.settle();
  }

  reload() {
    const { profile } = this;
    this.holder = ++profile.lastId;
    profile.dropStrays();
    this.asideId = this.offerOnOpening();
    this.hasSaved = false;
    this.game = this.unaskedGame();
    this.movesSince = 0;
    this.settle();
  }

  board() {
    const { target, scores, total, toPlay, moves, isOver } = this.shown;
    const aside = this.profile.unfinished.get(this.asideId);
    const offer = aside?.scores.some(Boolean) ? aside.scores.join("–") : "";
    return {
      phase: this.phase,
      scores: scores.map((score) => Math.min(score, target)),
      turnTotals: scores.map((_, player) => (player === toPlay ? total : 0)),
      toPlay: isOver ? -1 : toPlay,
      moves,
      kinds: this.game.kinds,
      resume: aside && !isOver ? `Resume ${nameOf(aside)}${offer}`.trim() : null,
    };
  }
}
