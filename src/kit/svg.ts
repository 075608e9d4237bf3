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
