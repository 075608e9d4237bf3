// What a tab should show, worked out with none of the game's code.

import { valueIteration } from "../support/value-iteration";

const HIGHEST_TARGET = 100;
let solved;
/** Worked out on first use, since it takes seconds. */
export const bestChance = (...position) =>
  (solved ??= valueIteration(HIGHEST_TARGET, 1e-12))(...position);

export const DATE = "2026-12-25";
const isFixed = (game) => game.isDaily || game.remote !== undefined;

const mayBeDropped = (game) => game.remote === undefined && !game.isScored;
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

/** For each seat, whether it has had another kind of player since the game's first move. */
function changedHandsIn({ kinds, kindsAtLastMove = kinds, changedHands = [] }) {
  return kinds.map((kind, seat) => changedHands[seat] || kind !== kindsAtLastMove[seat]);
}

function afterMove(game, move) {
  const next = structuredClone(game);
  next.changedHands = changedHandsIn(game);
  next.kindsAtLastMove = game.kinds;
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
  /** The line-up, as each person's id, name and colour, and who plays for them. */
  people = [0, 1].map((id) => ({ id, kind: "human", name: "", color: id }));
  /** The names of those who have left, latest first. */
  bench = [];
  lastPersonId = 1;
  /** By id, oldest first. */
  unfinished = new Map();
  lastId = 0;
  tally = { moves: 0, finished: 0, daily: 0, byLink: 0, largeTables: 0, leavers: 0 };

  save(game, holder) {
    const known = this.unfinished.get(game.id);
    if (known?.holder !== holder || known.moves !== game.moves) this.unfinished.delete(game.id);
    if (!game.isOver) this.unfinished.set(game.id, { ...game, holder });
  }

  /** Slight games go first, and then the oldest, but never the one that is being saved. */
  trim(game) {
    const ordinary = this.list().filter(mayBeDropped);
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

  get isInProgress() {
    return this.game.moves !== "" && !this.game.isOver;
  }

  /** Only the tab that gave every seat to the computer sees it so. */
  get lineup() {
    const { people } = this.profile;
    const needsPerson = !this.mayPlayAlone && people.every(({ kind }) => kind !== "human");
    return needsPerson ? people.with(0, { ...people[0], kind: "human" }) : people;
  }

  set lineup(people) {
    this.profile.people = people;
    this.mayPlayAlone = people.every(({ kind }) => kind !== "human");
  }

  /** A game that nobody asked for, which a person starts. */
  unaskedGame(from = 0) {
    this.mayPlayAlone = false;
    const persons = [...this.lineup.keys()].filter((seat) => this.lineup[seat].kind === "human");
    return this.freshGame(persons.find((seat) => seat >= from) ?? persons[0]);
  }

  freshGame(starter = 0) {
    const kinds = this.lineup.map(({ kind }) => kind);
    const [id, target, toPlay] = [
      ++this.profile.lastId,
      this.profile.target,
      starter % kinds.length,
    ];
    const scores = kinds.map(() => 0);
    const ids = this.lineup.map((person) => person.id);
    return {
      id,
      ids,
      kinds,
      names: this.lineup.map(({ name }) => name),
      colors: this.lineup.map(({ color }) => color),
      target,
      scores,
      toPlay,
      starter: toPlay,
      total: 0,
      moves: "",
      byPeople: 0,
    };
  }

  save() {
    this.profile.save(this.game, this.holder);
    // A game makes room for itself only until it is no longer slight.
    if (!this.game.isOver && this.trimmedForId !== this.game.id) {
      this.profile.trim(this.game);
      if (this.game.byPeople >= 3) this.trimmedForId = this.game.id;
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
    const { kinds, toPlay } = this.game;
    const isWatched = [kinds[toPlay], kinds.at(toPlay - 1)].every((kind) => kind !== "human");
    if (hasPassed) [this.phase, this.wait] = ["handover", isWatched ? 400 : 900];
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
    if (this.hasOfferLapsed || this.asideId === game.id) this.asideId = undefined;
    this.hasOfferLapsed = false;
    const leaving = this.game.id !== game.id && this.profile.unfinished.get(this.game.id);
    if (leaving && !leaving.moves && leaving.holder === this.holder)
      this.profile.unfinished.delete(leaving.id);
    else if (leaving) this.asideId = this.profile.preferred(this.asideId, leaving);
    const isPausing = this.game.id === game.id && this.isInProgress;
    this.game = game;
    if (this.isInProgress) this.save();
    if (!isPausing) this.settle();
  }

  newGame() {
    this.take(this.freshGame());
  }

  /** Seats these people, as Ways to play does. Those who leave go to the bench, and come back first. */
  sitDown(people) {
    const { profile } = this;
    const isLeaving = ({ id, kind }) => kind === "human" && !people.some((each) => each.id === id);
    const leaving = this.lineup.filter(isLeaving).flatMap(({ name }) => name || []);
    profile.bench = [...new Set([...leaving, ...profile.bench])];
    const color = [0, 1, 2, 3, 4, 5].find((free) => !people.some((each) => each.color === free));
    const newcomer = ({ kind, name }) => ({
      id: ++profile.lastPersonId,
      color,
      name: name ?? (kind === "human" ? this.takeFromBench(people) : ""),
    });
    this.lineup = people.map((each) => ("id" in each ? each : { ...newcomer(each), ...each }));
    this.newGame();
  }

  /** The game goes on, and the computer plays for whoever has left. */
  leave(seat) {
    const { id, kinds } = this.game;
    this.sitDown(this.lineup.toSpliced(seat, 1));
    this.resume(id);
    this.game.ids.forEach((personId, at) => {
      const standIn = kinds[at] === "human" ? "steady" : kinds[at];
      const kind = this.lineup.find((person) => person.id === personId)?.kind ?? standIn;
      if (kind !== kinds[at]) this.seat(at, kind);
    });
    this.profile.tally.leavers++;
  }

  takeFromBench(seated) {
    const away = this.profile.bench.filter((name) => !seated.some((each) => each.name === name));
    this.profile.bench = away.slice(1);
    return away[0] ?? "";
  }

  rematch() {
    const { ids, kinds, names, colors, starter } = this.game;
    const isFromThisTable = (id, seat) =>
      this.lineup.some((person) => person.id === id) ||
      (kinds[seat] !== "human" && changedHandsIn(this.game)[seat]);
    if (ids.filter(isFromThisTable).length < 2)
      this.lineup = ids.map((id, at) => ({
        id,
        kind: kinds[at],
        name: names[at],
        color: colors[at],
      }));
    this.take(this.freshGame(starter + 1));
    if (this.game.starter !== this.game.kinds.indexOf("human")) this.save();
  }

  specialGame(changes) {
    return { ...this.freshGame(), ids: [], kinds: ["human", "human"], scores: [0, 0], ...changes };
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
    [this.phase, this.wait] = ["handover", 900];
    return game.moves;
  }

  resume(id = this.asideId) {
    const saved = this.profile.unfinished.get(id);
    const wasPausing = this.game.id === id;
    this.take(this.recognised(wasPausing ? this.game : saved));
    this.save();
  }

  /** A player who has left is taken to be a newcomer of the same name or, with none, the same colour. */
  recognised(game) {
    const ids = [...game.ids];
    game.ids.forEach((id, seat) => {
      if (this.lineup.some((person) => person.id === id)) return;
      const isThem = ({ id, name, color }) =>
        !ids.includes(id) && name === game.names[seat] && (name || color === game.colors[seat]);
      ids[seat] = this.lineup.find(isThem)?.id ?? id;
    });
    return { ...game, ids };
  }

  discard(id) {
    if (id === this.game.id) this.newGame();
    this.profile.unfinished.delete(id);
  }

  seat(player, kind) {
    this.changePerson(player, { kind });
    this.game = { ...this.game, kinds: this.game.kinds.with(player, kind) };
    this.touch();
  }

  rename(player, name) {
    this.changePerson(player, { name });
    this.game = { ...this.game, names: this.game.names.with(player, name) };
    this.touch();
  }

  changePerson(player, changes) {
    const isThem = ({ id }) => id === this.game.ids[player];
    if (this.lineup.some(isThem))
      this.lineup = this.lineup.map((each) => (isThem(each) ? { ...each, ...changes } : each));
  }

  /** After a change to the players, which is saved too. */
  touch() {
    if (this.isInProgress) this.save();
    if (this.phase === (this.isPersonsTurn ? "thinking" : "ready")) this.settle();
  }

  /** Catches up with whatever any tab has done. */
  follow() {
    const saved = this.profile.unfinished.get(this.game.id);
    if (!this.game.isOver && saved && saved.holder !== this.holder) this.take(this.unaskedGame());
    if (this.isBehind()) this.reseat(this.unaskedGame(this.game.starter));
    else if (!this.game.moves) this.game = { ...this.game, names: this.freshGame().names };
  }

  setTarget(target) {
    this.profile.target = target;
    if (this.isBehind()) this.reseat(this.freshGame(this.game.starter));
  }

  isBehind() {
    const setup = ({ ids, kinds, colors, target }) => [ids, kinds, colors, target].join();
    return !this.game.moves && !this.isFixed && setup(this.game) !== setup(this.freshGame());
  }

  reseat(game) {
    this.game = { ...game, id: this.game.id };
    this.settle();
  }

  reload() {
    const { profile } = this;
    this.holder = ++profile.lastId;
    const newest = profile.list().reduceRight((id, game) => profile.preferred(id, game), undefined);
    this.asideId = this.reloadId = profile.unfinished.get(this.ownId)?.moves ? this.ownId : newest;
    this.game = this.unaskedGame();
    this.hasOfferLapsed = false;
    this.trimmedForId = undefined;
    this.settle();
  }

  board() {
    const { target, scores, total, toPlay, moves, isOver } = this.shown;
    const aside = this.profile.unfinished.get(this.asideId);
    const offer =
      aside?.scores.some(Boolean) || !aside?.total
        ? aside?.scores.join("–")
        : `${aside.total} so far`;
    return {
      phase: this.phase,
      scores: scores.map((score) => Math.min(score, target)),
      turnTotals: scores.map((_, player) => (player === toPlay ? total : 0)),
      toPlay: isOver ? -1 : toPlay,
      moves,
      kinds: this.game.kinds,
      resume: aside && !isOver ? `Resume ${nameOf(aside)}${offer}` : null,
    };
  }
}
