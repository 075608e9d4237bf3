/** The security policy allows a style element with this in it. Safari 15 would refuse an empty one. */
export const BLANK_STYLE = "/**/";

/** Adds a feature's styles to the page. `new CSSStyleSheet()` would be simpler, but needs Safari 16.4. */
export function addStyles(css: string): void {
  const style = document.createElement("style");
  style.textContent = BLANK_STYLE;
  document.head.appendChild(style).sheet?.insertRule(`@media all{${css}}`);
}
