import type { MenuEntry } from "../../kit/app";
import { lineIcon } from "../../kit/svg";
import { tileLabel } from "../../kit/tile";
import { element } from "../../views/dom";

const EASEL = "M3 4h18v12H3zm5 17 2-5m6 5-2-5M7 12l3-3 3 2 4-3";
const LINK = { id: "classroom", class: "btn tile", href: "classroom.html" };
const WORDS = { title: "For a class", description: "On a projector." };

export function start(): MenuEntry {
  return { tile: element("a", LINK, lineIcon(EASEL), tileLabel(WORDS)) };
}
