// The coach's switch. The rest is fetched when it is first on.

import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { byId, element, setAttributes } from "../../views/dom";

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
  const label = element("label", { class: "masthead-field" }, "Coach", toggle);
  byId("target-note").before(label);

  function draw(): void {
    const { isFixed } = app.scenes.current();
    const isOn = app.settingsStore.current().coach && !isFixed;
    setAttributes(label, { hidden: isFixed });
    setAttributes(toggle, { disabled: isFixed });
    toggle.checked = isOn;
    if (isOn) coach.load();
  }

  app.settingsStore.subscribe(draw);
  app.scenes.subscribe(draw);
}
