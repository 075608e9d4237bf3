/**
 * Adds a feature's styles to the page's own sheet, as one rule. A new style element would need an
 * exception in the security policy, and a constructed sheet needs Safari 16.4.
 */
export function addStyles(css: string): void {
  const [sheet] = document.styleSheets;
  sheet.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
