// The messages of the class game.

import classroom from "./messages/en/classroom.json" with { type: "json" };
import common from "./messages/en/common.json" with { type: "json" };
import { translator } from "./translate";

export const t = translator({ ...common, ...classroom });
