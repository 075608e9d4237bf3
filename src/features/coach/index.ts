// The coach's switch, and the way to the strategy map. The rest downloads when it is wanted.

import { byId } from "../../lib/dom";
import type { Match } from "../../match/match";
import { LateModule } from "../../views/late-loading";
import type { Context } from "../context";

const coach = new LateModule(() => import("./coach"));
const map = new LateModule(() => import("./map"));

export function connectCoach(context: Context): void {
  const { scenes, table } = context;
  const { settings } = context.data;
  const toggle = byId<HTMLInputElement>("coach");
  const openLiveMap = (): void => openMap(context, { ...table.match, game: scenes.current().game });

  function draw(): void {
    const { allowsHelp } = scenes.current().mode;
    toggle.checked = settings.current().coach && allowsHelp;
    toggle.disabled = !allowsHelp;
    byId("coach-control").hidden = !allowsHelp;
    if (toggle.checked) void coach.use(({ startCoach }) => startCoach(context, openLiveMap));
  }

  toggle.addEventListener("change", () => settings.update({ coach: toggle.checked }));
  settings.subscribe(draw);
  scenes.subscribe(({ cue }) => {
    if (!cue) draw();
  });
}

export function openMap(context: Context, match: Match): void {
  void map.open(({ mapDialog }) => mapDialog(context).open(match));
}
