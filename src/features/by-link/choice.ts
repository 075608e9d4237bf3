// Asks which of two versions of a game to go on with.

import { isOver } from "../../game";
import { t } from "../../i18n/dialogs";
import { joinFacts } from "../../i18n/format";
import { openDialog } from "../../lib/back-button";
import { byId, element, nameElement, setAttributes, setContent } from "../../lib/dom";
import { once } from "../../lib/once";
import type { Match } from "../../match/match";
import { nameOf } from "../../match/names";
import { countMoves } from "../../match/replay";
import { addDialog } from "../../views/dialog";
import { scoresElement } from "../../views/game-words";
import markup from "./choice.html?raw";
import "./choice.scss";
import type { Version } from "./forks";
import { isFurtherOn } from "./versions";

const BUTTONS = [
  { version: "theirs", other: "mine", id: "take-theirs" },
  { version: "mine", other: "theirs", id: "keep-mine" },
] as const;

const versionsDialog = once(() =>
  addDialog({ name: "versions", title: t("two-versions"), markup }),
);

export function chooseVersion(
  versions: Record<Version, Match>,
  onChoice: (version: Version) => void,
): void {
  const dialog = versionsDialog();
  for (const { version, other, id } of BUTTONS) {
    const isLonger = isFurtherOn(versions[version].game, versions[other].game);
    byId(id).replaceChildren(
      t(`version-${version}`),
      " ",
      scoresElement(versions[version].game, 0),
      " ",
      describeGame(versions[version], isLonger),
    );
    setAttributes(byId(id), { class: isLonger ? "btn btn-primary" : "btn btn-plain" });
    byId(id).onclick = () => {
      dialog.close();
      onChoice(version);
    };
  }
  const [first, second] = [0, 1].map((seat) => nameElement(nameOf(versions.mine.players, seat)));
  setContent(byId("version-players"), ...t.parts("first-against-second", { first, second }));
  openDialog(dialog);
}

function describeGame({ game }: Match, isSuggested: boolean): HTMLElement {
  const moves = t("moves", { count: countMoves(game) });
  const facts = joinFacts(isOver(game) && t("is-finished"), moves, isSuggested && t("suggested"));
  return element("small", {}, facts);
}
