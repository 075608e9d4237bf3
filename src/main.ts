// Builds the parts and connects them.

import { createCelebration } from "./extras/celebration";
import { systemAllowsMotion } from "./platform/motion";
import { throwDie } from "./platform/random";
import { timer } from "./platform/timer";
import { Table } from "./table";
import { startUi } from "./ui";
import { connectDialog } from "./views/dialog";

connectDialog("rules");

startUi({
  table: new Table(),
  throwDie,
  timer,
  allowsMotion: systemAllowsMotion,
  extraViews: [createCelebration(systemAllowsMotion)],
});
