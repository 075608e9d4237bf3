import type { App, MenuEntry } from "../../kit/app";
import { lineIcon } from "../../kit/svg";
import { tile } from "../../kit/tile";

const TARGET_RINGS = "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12v.1";
const WORDS = { id: "practise", title: "Practise", description: "Learn when to hold." };

export function start({ lazy }: Pick<App, "lazy">): MenuEntry {
  const practice = lazy(() => import("./practice"));
  const open = (): void => practice.onPress((dialog) => void dialog.open());
  return { tile: tile(WORDS, lineIcon(TARGET_RINGS), open) };
}
