// The coach's switch. The rest is downloaded when it is first on.

import type { App } from "../../kit/app";
import { element } from "../../views/dom";
import { addTo } from "../../views/places";

// With autocomplete on, going Back would put the switch as it was left, and not as it is set.
const SWITCH = {
  id: "coach",
  class: "switch",
  type: "checkbox",
  role: "switch",
  autocomplete: "off",
};

type Needs = Pick<App, "lazy" | "scenes" | "settingsStore" | "switches">;

export function attachCoach({ lazy, scenes, settingsStore, switches }: Needs): void {
  const coach = lazy(() => import("./coach"));
  const toggle = element("input", SWITCH);
  const label = element("label", { class: "masthead-field" }, "Coach", toggle);

  function draw(): void {
    const { allowsHelp } = scenes.current().mode;
    toggle.checked = settingsStore.current().coach && allowsHelp;
    toggle.disabled = label.hidden = !allowsHelp;
    if (toggle.checked) coach.load();
  }

  addTo("header", label);
  toggle.addEventListener("change", () => settingsStore.update({ coach: toggle.checked }));
  settingsStore.subscribe(draw);
  scenes.subscribe(draw);
  switches.push({
    id: "coach-waits",
    setting: "coachWaits",
    title: "A coach that waits",
    description: "It names a mistake only after you choose",
  });
}
