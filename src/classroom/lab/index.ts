// The way into the lab, which is downloaded when it is first opened.

import { timer } from "../../platform/timer";
import { byId, setAttributes } from "../../views/dom";
import { whenLoaded } from "../on-demand";

/** Each experiment has an address, so that a reload and the Back button keep their place. */
const LAB_ADDRESS = /^#(lab|due|tournament)/;

export function connectLab(onToggle: () => void): void {
  const withLab = whenLoaded(() => import("./lab"));

  function show(experiment: string | null): void {
    setAttributes(byId("class"), { "data-lab": experiment });
    onToggle();
  }

  function followAddress(): void {
    if (!LAB_ADDRESS.test(location.hash)) return show(null);
    // In a task of its own, since setting the lab up and drawing it together would make a long one.
    withLab(({ openLab }) => timer(() => LAB_ADDRESS.test(location.hash) && openLab(show), 0));
  }

  byId("lab").addEventListener("click", () => {
    history.pushState(null, "", "#lab");
    followAddress();
  });
  addEventListener("hashchange", followAddress);
  followAddress();
}
