// The coach's control: off, after the move or before it. The rest is downloaded when it is first on.

import type { App } from "../../kit/app";
import { element } from "../../views/dom";
import { listenToSelect } from "../../views/fields";
import { addTo } from "../../views/places";

const CHOICES = { off: "Off", after: "After the move", before: "Before the move" };

// With autocomplete on, going Back would put the switch as it was left, and not as it is set.
const FIELD = { "aria-label": "Coach", autocomplete: "off" };
const SWITCH = { ...FIELD, id: "coach", class: "switch", type: "checkbox", role: "switch" };

type Needs = Pick<App, "lazy" | "scenes" | "settingsStore">;

export function attachCoach({ lazy, scenes, settingsStore }: Needs): void {
  const panel = lazy(() => import("./coach"));
  const options = Object.entries(CHOICES).map(([value, text]) =>
    element("option", { value }, text),
  );
  const select = element("select", { ...FIELD, id: "coach-when" }, ...options);
  const toggle = element("input", SWITCH);
  const list = element("span", { class: "hidden-list" }, "Coach", select);
  const control = element("div", { class: "masthead-field" }, list, toggle);

  function draw(): void {
    const { allowsHelp } = scenes.current().mode;
    const { coach, coachWaits } = settingsStore.current();
    const when = coach ? (coachWaits ? "after" : "before") : "off";
    if (select.value !== when) select.value = when;
    toggle.checked = coach && allowsHelp;
    toggle.disabled = control.hidden = !allowsHelp;
    if (toggle.checked) panel.load();
  }

  addTo("header", control);
  toggle.addEventListener("change", () => settingsStore.update({ coach: toggle.checked }));
  listenToSelect(select, (when) =>
    settingsStore.update(
      when === "off" ? { coach: false } : { coach: true, coachWaits: when === "after" },
    ),
  );
  settingsStore.subscribe(draw);
  scenes.subscribe(({ cue }) => cue || draw());
}
