import type { App, MenuEntry } from "../../kit/app";
import { lineIcon } from "../../kit/svg";
import { tile } from "../../kit/tile";

const ENVELOPE = "M3 5h18v14H3zm0 1 9 7 9-7";
const WORDS = { id: "play-by-link", title: "A friend, by link", description: "In any chat." };

export function start({ lazy }: Pick<App, "lazy">): MenuEntry {
  const byLink = lazy(() => import("./by-link"));
  const begin = (): void => byLink.onPress((game) => game.begin());
  return { place: "more", element: tile(WORDS, lineIcon(ENVELOPE), begin) };
}
