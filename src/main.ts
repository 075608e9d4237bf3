// Attaches each feature to the classic game. Their order doesn't matter.

import { loadPerfectWhenSeated } from "./computer";
import { attachByLink } from "./features/by-link";
import { attachCoach } from "./features/coach";
import { attachConfetti } from "./features/confetti";
import { attachDaily } from "./features/daily";
import { attachFlyingPoints } from "./features/flying-points";
import { attachLargeTable } from "./features/large-table";
import { attachMap } from "./features/map";
import { attachPastGames } from "./features/past-games";
import { attachPlay } from "./features/play";
import { attachResult } from "./features/result";
import { attachReview } from "./features/review";
import { attachRules } from "./features/rules";
import { attachSaving } from "./features/saving";
import { attachSecondTry } from "./features/second-try";
import { attachSettings } from "./features/settings";
import { attachSound } from "./features/sound";
import { attachUpdates } from "./features/updates";
import type { App } from "./kit/app";
import { loadLazily } from "./kit/lazy";
import { core } from "./start";

const app: App = { ...core, lazy: (download) => loadLazily(app, download) };

// The computer is no feature, since every card offers it.
loadPerfectWhenSeated(app);

attachByLink(app);
attachCoach(app);
attachConfetti(app);
attachDaily(app);
attachFlyingPoints(app);
attachLargeTable(app);
attachMap(app);
attachPastGames(app);
attachPlay(app);
attachResult(app);
attachReview(app);
attachRules(app);
attachSaving(app);
attachSecondTry(app);
attachSettings(app);
attachSound(app);
attachUpdates(app);
