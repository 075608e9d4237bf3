import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";

export function attachSound(app: App): void {
  const sound = partOf(app, () => import("./cues"));

  // Fetched ahead of the first press, since a browser lets audio start only within one.
  function loadIfOn(): void {
    if (app.settingsStore.current().sound) sound.load();
  }

  app.settingsStore.subscribe(loadIfOn);
  loadIfOn();
}
