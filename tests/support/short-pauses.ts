/** Runs in the page, from outside: the game's pauses take a twentieth of their time, until `isHurried` is false. */
export function shortenPauses() {
  const realTimeout = window.setTimeout;
  window.isHurried = true;
  window.setTimeout = (callback, delay = 0) =>
    realTimeout(callback, window.isHurried && delay <= 900 ? delay / 20 : delay);
}
