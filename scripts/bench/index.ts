// npm run bench, or npm run bench -- <part> for one part.

import { benchCapacity } from "./capacity";
import { benchClassroom } from "./classroom";
import { benchCoach } from "./coach";
import { benchDaily } from "./daily";
import { benchDialogs } from "./dialogs";
import { benchLab } from "./lab";
import { benchLabMathematics } from "./lab-mathematics";
import { benchGame, benchPage } from "./page";
import { benchSolver } from "./solver";

const PARTS = {
  solver: benchSolver,
  coach: benchCoach,
  page: benchPage,
  game: benchGame,
  dialogs: benchDialogs,
  capacity: benchCapacity,
  daily: benchDaily,
  classroom: benchClassroom,
  lab: benchLab,
  "lab-mathematics": benchLabMathematics,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

for (const name of chosen) {
  if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  await PARTS[name]();
}
