// Ways for data to leave the page.

const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** Uses a phone's share sheet, or else the clipboard. Plain http has neither. */
export async function shareLink(url: string): Promise<"shared" | "copied" | "failed"> {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ url });
      return "shared";
    }
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return "failed";
  }
}
