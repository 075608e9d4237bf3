// The messages of the game's first load.

import board from "./messages/en/board.json" with { type: "json" };
import common from "./messages/en/common.json" with { type: "json" };
import { translator } from "./translate";

export const t = translator({ ...common, ...board });
