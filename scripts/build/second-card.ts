import type { Plugin } from "vite";
import { cardMarkup } from "../../src/views/card-markup.ts";

const FIRST_CARD = /<section id="player--0".*?<\/section>/s;

/** The source has one player card. The page gets two, so that it is whole before any script. */
export function secondCard(): Plugin {
  return {
    name: "second-card",
    transformIndexHtml: (html) => html.replace(FIRST_CARD, (card) => card + cardMarkup(card, 1)),
  };
}
