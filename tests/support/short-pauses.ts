/**
 * Runs in the page, from outside: the game's pauses take a twentieth of their time, until `isHurried`
 * is false. While `isRushed`, they take none, which spares painting the moves that nobody looks at.
 */
export function shortenPauses() {
  const realTimeout = window.setTimeout;
  window.isHurried = true;
  window.setTimeout = (callback, delay = 0) => {
    const hurried = window.isRushed ? 0 : delay / 20;
    return realTimeout(callback, window.isHurried && delay <= 900 ? hurried : delay);
  };
}
