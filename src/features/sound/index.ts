import type { App } from "../../kit/app";

type Needs = Pick<App, "lazy" | "settingsStore" | "switches">;

export function attachSound({ lazy, settingsStore, switches }: Needs): void {
  const sound = lazy(() => import("./sound"));
  const description = "vibrate" in navigator ? "And a light vibration" : "";

  // Downloaded ahead of the first press, since a browser lets audio start only within one.
  function loadIfOn(): void {
    if (settingsStore.current().sound) sound.load();
  }

  switches.push({ id: "sound", setting: "sound", title: "Sound", description });
  settingsStore.subscribe(loadIfOn);
  loadIfOn();
}
