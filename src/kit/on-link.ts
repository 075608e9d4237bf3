/** Calls back now, and whenever a link arrives, if the address holds a link of this name. */
export function onLink(name: string, follow: (fragment: string) => void): void {
  function check(): void {
    // A link that is cut short, even inside its name, is followed too, so that it can be explained.
    const start = location.hash.replace(/%../g, "").slice(1, name.length + 1);
    if (start && name.startsWith(start)) follow(location.hash);
  }

  addEventListener("hashchange", check);
  check();
}
