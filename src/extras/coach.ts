import type { SettingsStore } from "../storage/settings";
import { byId, setAttributes } from "../views/dom";
import type { View } from "../views/scene";
import type { AnalysisLoader } from "./analysis-loader";

/** The coach's switch. What the coach says is drawn by analysis/. */
export function createCoach(
  loader: AnalysisLoader,
  settingsStore: SettingsStore,
  refreshBoard: () => void,
): View {
  const toggle = byId<HTMLInputElement>("coach");
  toggle.checked = settingsStore.current().coach;
  toggle.addEventListener("change", () => {
    settingsStore.update({ coach: toggle.checked });
    refreshBoard();
  });

  return (scene) => {
    setAttributes(byId("game"), { "data-coach": toggle.checked });
    if (toggle.checked) loader.current()?.drawCoach(scene);
  };
}
