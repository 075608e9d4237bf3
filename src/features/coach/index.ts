// The coach's switch. The rest is fetched when it is first on.

import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { byId, element } from "../../views/dom";

// With autocomplete on, going Back would put the switch as it was left, and not as it is set.
const SWITCH = {
  id: "coach",
  class: "switch",
  type: "checkbox",
  role: "switch",
  autocomplete: "off",
};

export function attachCoach(app: App): void {
  const coach = partOf(app, () => import("./coach"));
  const toggle = element("input", SWITCH);
  toggle.addEventListener("change", () => app.settingsStore.update({ coach: toggle.checked }));
  byId("target-note").before(element("label", { class: "masthead-field" }, "Coach", toggle));

  function draw(): void {
    const isOn = app.settingsStore.current().coach;
    toggle.checked = isOn;
    if (isOn) coach.load();
  }

  app.settingsStore.subscribe(draw);
  draw();
}
