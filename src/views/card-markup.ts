/** index.html holds the first seat's card. This makes any other seat's from it. */
export function cardMarkup(firstCard: string, player: number): string {
  return firstCard
    .replaceAll("--0", `--${player}`)
    .replace(/(player) 1/gi, `$1 ${player + 1}`)
    .replace(/ aria-current="true"\s+data-active(="")?/, "");
}
