// The messages of the lab.

import classroom from "./messages/en/classroom.json" with { type: "json" };
import common from "./messages/en/common.json" with { type: "json" };
import lab from "./messages/en/lab.json" with { type: "json" };
import { translator } from "./translate";

export const t = translator({ ...common, ...classroom, ...lab });
