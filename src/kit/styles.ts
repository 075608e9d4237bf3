/**
 * Adds a feature's styles to the page. The security policy allows an empty style element, and rules
 * that a script puts in it. A constructed sheet would be simpler, but needs Safari 16.4.
 */
export function addStyles(css: string): void {
  const { sheet } = document.head.appendChild(document.createElement("style"));
  sheet?.insertRule(`@media all{${css}}`);
}
