import { setAttributes, type Content } from "../views/dom";

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Content[]
): SVGElement {
  const created = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(created, attributes);
  created.append(...children);
  return created;
}

/** A line drawing, on a grid of 24 by 24. */
export function lineIcon(path: string): SVGElement {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}
