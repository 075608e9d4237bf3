import type { Preferences } from "../storage/settings";
import { byId, setAttributes } from "../views/dom";
import type { View } from "../views/scene";
import type { AnalysisLoader } from "./analysis-loader";

/** The coach's switch. What the coach says is drawn by analysis/. */
export function createCoach(
  loader: AnalysisLoader,
  preferences: Preferences,
  refreshBoard: () => void,
): View {
  const toggle = byId<HTMLInputElement>("coach");
  toggle.checked = preferences.current().coach;
  toggle.addEventListener("change", () => {
    preferences.update({ coach: toggle.checked });
    refreshBoard();
  });

  return (scene) => {
    setAttributes(byId("game"), { "data-coach": toggle.checked });
    if (toggle.checked) loader.current()?.drawCoach(scene);
  };
}
