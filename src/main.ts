// Attaches each feature to the classic game. Their order doesn't matter.

import { loadPerfectWhenSeated } from "./computer";
import { attachByLink } from "./features/by-link";
import { attachCoach } from "./features/coach";
import { attachConfetti } from "./features/confetti";
import { attachDaily } from "./features/daily";
import { attachEvening } from "./features/evening";
import { attachFlyingPoints } from "./features/flying-points";
import { attachForAClass } from "./features/for-a-class";
import { attachLargeTable } from "./features/large-table";
import { attachLongHistory } from "./features/long-history";
import { attachMap } from "./features/map";
import { attachPastGames } from "./features/past-games";
import { attachPractice } from "./features/practice";
import { attachResult } from "./features/result";
import { attachReview } from "./features/review";
import { attachRules } from "./features/rules";
import { attachSaving } from "./features/saving";
import { attachSettings } from "./features/settings";
import { attachSound } from "./features/sound";
import { attachUpdates } from "./features/updates";
import { attachWaysToPlay } from "./features/ways-to-play";
import type { App } from "./kit/app";
import { loadLazily } from "./kit/lazy";
import { core } from "./start";

const app: App = { ...core, lazy: (download) => loadLazily(app, download) };

// After a reload, a dialog's step may still be in the browser's history.
if (history.state) import("./kit/back-button").catch(() => {});

// The computer is no feature, since every card offers it.
loadPerfectWhenSeated(app);

attachByLink(app);
attachCoach(app);
attachConfetti(app);
attachDaily(app);
attachEvening(app);
attachFlyingPoints(app);
attachForAClass(app);
attachLargeTable(app);
attachLongHistory(app);
attachMap(app);
attachPastGames(app);
attachPractice(app);
attachResult(app);
attachReview(app);
attachRules(app);
attachSaving(app);
attachSettings(app);
attachSound(app);
attachUpdates(app);
attachWaysToPlay(app);
