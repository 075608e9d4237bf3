// Attaches each feature to the classic game. Their order doesn't matter.

import { attachByLink } from "./features/by-link";
import { attachCoach } from "./features/coach";
import { attachComputer } from "./features/computer";
import { attachConfetti } from "./features/confetti";
import { attachDaily } from "./features/daily";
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
import { app } from "./start";

attachByLink(app);
attachCoach(app);
attachComputer(app);
attachConfetti(app);
attachDaily(app);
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
