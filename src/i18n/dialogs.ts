// The messages of the game's dialogs, which are downloaded with them.

import board from "./messages/en/board.json" with { type: "json" };
import common from "./messages/en/common.json" with { type: "json" };
import dialogs from "./messages/en/dialogs.json" with { type: "json" };
import { translator } from "./translate";

export const t = translator({ ...common, ...board, ...dialogs });
