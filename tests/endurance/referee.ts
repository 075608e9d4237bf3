// What the page should show, worked out with none of its code.

import { valueIteration } from "../support/value-iteration";

export const HIGHEST_TARGET = 40;
const bestChance = valueIteration(HIGHEST_TARGET, 1e-13);

const freshGame = (target) => ({
  target,
  scores: [0, 0],
  total: 0,
  toPlay: 0,
  moves: "",
  isOver: false,
});

function afterMove(game, move) {
  const next = structuredClone(game);
  next.moves += move;
  if (move !== "H") next.total = move === 1 ? 0 : next.total + move;
  next.isOver = next.scores[next.toPlay] + next.total >= next.target;
  if (move === "H" || next.isOver)
    [next.scores[next.toPlay], next.total] = [next.scores[next.toPlay] + next.total, 0];
  if (move === "H" || move === 1) next.toPlay = 1 - next.toPlay;
  return next;
}

function computerHolds(kind, { target, scores, total, toPlay }) {
  if (kind !== "perfect") return total >= { easy: 10, steady: 20 }[kind];
  const [own, other] = [scores[toPlay], scores[1 - toPlay]].map(
    (score) => score + HIGHEST_TARGET - target,
  );
  return total > 0 && 1 - bestChance(other, own + total, 0) > bestChance(own, other, total) - 1e-11;
}

export class Referee {
  kinds = ["human", "human"];
  settings = { motion: true, shortcuts: true };
  nextTarget = 100;
  game = freshGame(100);
  shown = this.game;
  aside = null;
  phase = "ready";
  wait = Infinity;
  tally = { moves: 0, finished: 0 };

  /** `nextFace` deals the same faces as the page's die. */
  constructor(nextFace) {
    this.nextFace = nextFace;
  }

  get isPersonsTurn() {
    return this.kinds[this.shown.toPlay] === "human";
  }

  get inProgress() {
    return this.game.moves && !this.game.isOver
      ? { game: this.game, kinds: [...this.kinds] }
      : null;
  }

  settle() {
    this.shown = this.game;
    this.phase = this.game.isOver ? "over" : this.isPersonsTurn ? "ready" : "thinking";
    this.wait = this.phase === "thinking" ? 600 : Infinity;
  }

  land() {
    const hasPassed = this.shown.toPlay !== this.game.toPlay;
    this.settle();
    if (hasPassed) [this.phase, this.wait] = ["handover", 400];
  }

  move(holds) {
    this.game = afterMove(this.game, holds ? "H" : this.nextFace());
    this.tally.moves++;
    this.tally.finished += Number(this.game.isOver);
    if (holds || !this.settings.motion) this.land();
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
      else this.move(computerHolds(this.kinds[this.game.toPlay], this.game));
    }
    this.wait -= ms;
  }

  newGame() {
    if (this.game.moves) this.aside = this.inProgress;
    this.game = freshGame(this.nextTarget);
    this.settle();
  }

  resume() {
    const { game, kinds } = this.aside;
    this.aside = this.inProgress;
    Object.assign(this, { game, kinds });
    this.settle();
  }

  setTarget(target) {
    this.nextTarget = target;
    if (!this.game.moves) this.newGame();
  }

  seat(player, kind) {
    this.kinds[player] = kind;
    if (this.phase === (this.isPersonsTurn ? "thinking" : "ready")) this.settle();
  }

  reload() {
    this.newGame();
    this.kinds[0] = "human";
    this.settle();
  }

  board() {
    const { target, scores, total, toPlay, moves, isOver } = this.shown;
    return {
      phase: this.phase,
      scores: scores.map((score) => Math.min(score, target)),
      turnTotals: [0, 1].map((player) => (player === toPlay ? total : 0)),
      toPlay: isOver ? -1 : toPlay,
      moves,
      kinds: this.kinds,
      resume: this.aside && !isOver ? `Resume ${this.aside.game.scores.join("–")}` : null,
    };
  }
}
