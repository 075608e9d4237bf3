import { svg } from "../../lib/dom";

const OUTER = "M12 1c1 5 8 7 8 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5.3 1.5 1 2.5 2 3C9 7 9.5 4 12 1z";
const INNER = "M12 12c1 2 4 3.5 4 6.5a4 4 0 0 1-8 0c0-2.5 3-4 4-6.5z";

/** The sign of a streak. */
export function flame(): SVGElement {
  return svg(
    "svg",
    { class: "flame", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: OUTER, fill: "#e8590c", stroke: "none" }),
    svg("path", { d: INNER, fill: "#ffe066", stroke: "none" }),
  );
}
