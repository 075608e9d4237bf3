// Ways for data to leave the page.

export type ShareOutcome = "shared" | "called-off" | "copied" | "failed";

const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, text: string, type = "application/json"): void {
  const file = new File([text], name, { type });
  // In an app installed on iOS, a download may save nothing, so it goes by the share sheet.
  const isOnIos = "standalone" in navigator && navigator.standalone;
  if (!isOnIos || !navigator.canShare?.({ files: [file] })) return saveFile(file);
  navigator.share({ files: [file] }).catch((error) => {
    if (!isCalledOff(error)) saveFile(file);
  });
}

function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** Whether the player closed the share sheet, or an earlier sheet is still open. */
function isCalledOff(error: unknown): boolean {
  return error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name);
}

/** Uses the share sheet wherever there is one that works, or else the clipboard. */
export async function shareText(text: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    return isCalledOff(error) ? "called-off" : copyText(text);
  }
}

export async function copyText(text: string): Promise<"copied" | "failed"> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}
