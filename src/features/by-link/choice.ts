// Asks which of two versions of a game to go on with.

import { isOver } from "../../game";
import { isFurtherOn } from "../../games/turn-link";
import { openDialog } from "../../kit/back-button";
import { addDialog } from "../../kit/dialog";
import { countOf, scoresElement } from "../../kit/words";
import { nameOf } from "../../players";
import type { Match } from "../../record";
import { byId, element, nameElement, setAttributes, setContent } from "../../views/dom";
import markup from "./choice.html?raw";
import styles from "./choice.scss?inline";
import type { Version } from "./link-games";

const BUTTONS = [
  { version: "theirs", other: "mine", id: "take-theirs", title: "The game in the link" },
  { version: "mine", other: "theirs", id: "keep-mine", title: "The game on this device" },
] as const;

type Ask = (versions: Record<Version, Match>, onChoice: (version: Version) => void) => void;

export function start(): Ask {
  const dialog = addDialog({ name: "versions", title: "Two versions", markup, styles });

  return (versions, onChoice) => {
    for (const { version, other, id, title } of BUTTONS) {
      const isLonger = isFurtherOn(versions[version].game, versions[other].game);
      byId(id).replaceChildren(
        title,
        " ",
        scoresElement(versions[version].game, 0),
        " ",
        detailOf(versions[version], isLonger),
      );
      setAttributes(byId(id), { class: isLonger ? "btn btn-main" : "btn btn-plain" });
      byId(id).onclick = () => {
        dialog.close();
        onChoice(version);
      };
    }
    const [first, second] = [0, 1].map((seat) => nameElement(nameOf(versions.mine.players, seat)));
    setContent(byId("version-players"), first, " against ", second);
    openDialog(dialog);
  };
}

function detailOf({ game }: Match, isSuggested: boolean): HTMLElement {
  const parts = [
    isOver(game) && "finished",
    countOf(game.moves.length, "move"),
    isSuggested && "suggested",
  ];
  return element("small", {}, parts.filter(Boolean).join(" · "));
}
