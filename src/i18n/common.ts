// The messages that both pages need at once.

import common from "./messages/en/common.json" with { type: "json" };
import { translator } from "./translate";

export const t = translator(common);
