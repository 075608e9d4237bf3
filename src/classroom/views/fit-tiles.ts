// Makes the tiles, and the names on them, as large as the screen allows.

/** A tile's usual shape, in ems. */
const TILE = { width: 6, height: 3.3 } as const;
/** The range of the tiles' font size. If they need less than the least, they scroll. */
const FONT_PX = { least: 15, most: 64 } as const;
const NAME_SCALES = [0.85, 0.72, 0.62, 0.52];

export function fitTiles(grid: HTMLElement): void {
  const { clientWidth, clientHeight, children } = grid;
  if (children.length === 0 || clientWidth === 0) return;
  const layouts = Array.from(children, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(children.length / columns);
    return {
      columns,
      size: Math.min(clientWidth / columns / TILE.width, clientHeight / rows / TILE.height),
    };
  });
  const [best] = layouts.sort((a, b) => b.size - a.size);
  const mostColumns = Math.max(Math.floor(clientWidth / (FONT_PX.least * TILE.width)), 1);
  grid.style.setProperty(
    "--columns",
    String(best.size < FONT_PX.least ? Math.min(mostColumns, children.length) : best.columns),
  );
  grid.style.fontSize = `${Math.min(Math.max(best.size, FONT_PX.least), FONT_PX.most)}px`;
  shrinkLongNames([...grid.querySelectorAll<HTMLElement>(".pupil-name")]);
}

/** Measures all names before changing any, so the page is laid out only once for each scale. */
function shrinkLongNames(names: readonly HTMLElement[]): void {
  for (const name of names) name.style.cssText = "";
  for (const scale of NAME_SCALES) {
    for (const name of names.filter(overflows)) name.style.fontSize = `${scale}em`;
  }
  for (const name of names.filter(overflows)) name.style.overflowWrap = "anywhere";
}

function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }: HTMLElement): boolean {
  return scrollWidth > clientWidth || scrollHeight > clientHeight + 1;
}
