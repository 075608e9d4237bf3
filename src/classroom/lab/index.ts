// The way into the lab, which is downloaded when it is first opened.

import { byId, setAttributes } from "../../lib/dom";
import { timer } from "../../lib/timer";
import type { StoredData } from "../../storage/stored-data";
import { LateModule } from "../../views/late-loading";

/** Each experiment has an address, so that a reload and the Back button keep their place. */
const LAB_ADDRESS = /^#(lab|due|tournament)/;

const lab = new LateModule(() => import("./lab"));

export function connectLab(data: StoredData, onToggle: () => void): void {
  function show(experiment: string | null): void {
    setAttributes(byId("class"), { "data-lab": experiment });
    onToggle();
  }

  function followAddress(): void {
    if (!LAB_ADDRESS.test(location.hash)) return show(null);
    // In a task of its own, since setting the lab up and drawing it together would make a long one.
    void lab.use(({ openLab }) =>
      timer(() => {
        if (LAB_ADDRESS.test(location.hash)) openLab(data, show);
      }, 0),
    );
  }

  byId("lab").addEventListener("click", () => {
    history.pushState(null, "", "#lab");
    followAddress();
  });
  addEventListener("hashchange", followAddress);
  followAddress();
}
