// The parts of the classroom page that are downloaded when they are first wanted.

import { localDate } from "../dates";
import { onDemand } from "../platform/on-demand";
import { now } from "../platform/timer";
import { showNotice } from "../views/notice";
import type { Rows } from "./csv";

const FAILED =
  "A part of this page couldn't be loaded. Check the connection, and try again, or reload. Nothing is lost.";

/** Gives a function that acts once the module is here, or says why it isn't. */
export function whenLoaded<Module>(
  download: () => Promise<Module>,
): (act: (module: Module) => void) => void {
  const downloadOnce = onDemand(download);
  return (act) => void downloadOnce().then(act, sayLoadFailed);
}

export function sayLoadFailed(): void {
  showNotice(FAILED, { isBrief: true });
}

const withCsv = whenLoaded(() => import("./csv"));

/** The file's name gets today's date. */
export function saveCsv(name: string, rows: Rows): void {
  withCsv(({ downloadCsv }) => downloadCsv(`${name}-${localDate(now())}`, rows));
}
