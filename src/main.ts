// Puts the game's page together.

import { connectByLink } from "./features/by-link";
import { connectCoach } from "./features/coach";
import { connectComputer, createComputer } from "./features/computer";
import type { Context } from "./features/context";
import { connectDaily } from "./features/daily";
import { connectGames } from "./features/games";
import { connectRealDice } from "./features/real-dice";
import { connectRecovery } from "./features/recovery";
import { connectResult } from "./features/result";
import { connectReview } from "./features/review";
import { connectSettings } from "./features/settings";
import { connectWaysToPlay } from "./features/ways-to-play";
import { connectBackButton } from "./lib/back-button";
import { byId } from "./lib/dom";
import { throwDie } from "./lib/random";
import { timer } from "./lib/timer";
import { RealDice } from "./match/real-dice";
import { Table } from "./match/table";
import { moveOldKeys } from "./storage/old-versions/keys";
import { openBrowserData } from "./storage/stored-data";
import { Ui } from "./ui";
import { allowsMotion } from "./views/appearance";
import { onDialogButton } from "./views/dialog";
import { loadWantedLanguage } from "./views/language";
import { openRules } from "./views/rules";
import { Scenes } from "./views/scene";

const data = openBrowserData();
void loadWantedLanguage(data.settings.current()).then(start);

function start(): void {
  moveOldKeys(data);
  connectBackButton();
  const table = new Table(data);
  const realDice = new RealDice(table);
  const scenes = new Scenes();
  const ui = new Ui({
    table,
    throwDie,
    realDice,
    computer: createComputer(),
    timer,
    allowsMotion: () => allowsMotion(data.settings.current()),
    allowsKeys: () => data.settings.current().shortcuts,
    extraViews: [scenes.show],
  });
  ui.start();

  const context: Context = { table, scenes, data, playBack: (positions) => ui.playBack(positions) };
  connectRules(context);
  connectFeatures(context);
  connectRealDice(context, realDice, (faces) => ui.playThrow(faces));
}

function connectRules({ scenes }: Context): void {
  onDialogButton(byId("rules"), () =>
    openRules(scenes.current(), data.settings.current().shortcuts),
  );
}

function connectFeatures(context: Context): void {
  // Recovery comes first, since it may bring back a game after an update.
  const prepareForReload = connectRecovery(context);
  connectSettings(context, prepareForReload);
  const wins = connectResult(context);
  connectComputer(context);
  connectCoach(context);
  connectWaysToPlay(context, wins);
  connectGames(context);
  connectReview(context);
  connectDaily(context);
  connectByLink(context);
}
