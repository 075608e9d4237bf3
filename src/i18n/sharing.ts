// The messages for links and files, on either page.

import common from "./messages/en/common.json" with { type: "json" };
import sharing from "./messages/en/sharing.json" with { type: "json" };
import { translator } from "./translate";

export const t = translator({ ...common, ...sharing });
