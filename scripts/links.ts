// The two links in info.json.

const SCP_STYLE_REMOTE = /^(?:[^@/]+@)?([^:/]{2,}):(?!\/\/)(.+)$/;

/** The web page of a git remote, without any user name or token that the remote holds. */
export function repoLink(remote: string): string {
  const address = remote.trim().replace(SCP_STYLE_REMOTE, "ssh://$1/$2");
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url?.hostname) throw new Error(`The remote "${remote.trim()}" is not on the web.`);
  const origin = isWeb(url) ? url.origin : `https://${url.hostname}`;
  return origin + url.pathname.replace(/(\.git)?\/*$/, "");
}

/** The deployed page's address, which people often type without its "https://". */
export function appLink(typed: string): string {
  const text = typed.trim();
  const address = text.includes("://") ? text : `https://${text}`;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && isWeb(url) && url.hostname.includes(".")) return url.href;
  throw new Error(`"${text}" is not the address of a web page.`);
}

function isWeb(url: URL): boolean {
  return ["http:", "https:"].includes(url.protocol);
}
