// Downloads a module when it is first wanted, and offers a reload if the download fails.

import { t } from "../i18n/common";
import { timer } from "../lib/timer";
import { isNoticeShown, showNotice, withdrawNotice } from "./notice";

const WAITS_MS = { slow: 1500, stuck: 6000 } as const;

/** Ways to recover from a failed download. Each returns whether it has succeeded. */
interface Recovery {
  /** Moves to a new version, if a deploy has removed the file. */
  update(): Promise<boolean>;
  /** Reloads, if that loses nothing. */
  reload(): Promise<boolean>;
}

let recovery: Recovery;
/** Browsers remember a failed import, so after one failure only a reload can help. */
let hasFailed = false;
/** The latest press whose dialog is still downloading. */
let waitingPress: symbol | null = null;

export class LateModule<Module> {
  /** Null until the code has arrived. */
  loaded: Module | null = null;

  /** `download` is a plain `import()`. */
  constructor(private readonly download: () => Promise<Module>) {}

  /** Acts at once if the code is here, and otherwise when it arrives. */
  async use(act: (module: Module) => unknown): Promise<void> {
    if (!this.loaded) await this.load();
    if (this.loaded) act(this.loaded);
  }

  /** Like `use`, for a dialog. The game waits meanwhile, and any other click cancels it. */
  async open(act: (module: Module) => unknown): Promise<void> {
    const press = Symbol();
    waitingPress = press;
    document.body.addEventListener("click", () => (waitingPress = null), {
      capture: true,
      once: true,
    });
    const cancelSlow = timer(() => {
      if (waitingPress === press) showNotice(t("download-slow"));
    }, WAITS_MS.slow);
    await this.use((module) => {
      if (waitingPress === press) act(module);
    });
    if (waitingPress === press) waitingPress = null;
    cancelSlow();
    withdrawNotice(t("download-slow"));
  }

  private async load(): Promise<void> {
    if (hasFailed) return reportFailedDownload();
    const cancelStuck = timer(reportFailedDownload, WAITS_MS.stuck);
    try {
      this.loaded = await this.download();
      if (!hasFailed) withdrawNotice(t("download-failed"));
    } catch {
      hasFailed = true;
      void reportFailedDownload();
    }
    cancelStuck();
  }
}

export function setRecovery(pagesRecovery: Recovery): void {
  recovery = pagesRecovery;
}

export function isDialogDownloading(): boolean {
  return waitingPress !== null;
}

export function updateIfOutdated(): Promise<boolean> {
  return recovery.update();
}

export async function reportFailedDownload(): Promise<void> {
  waitingPress = null;
  withdrawNotice(t("download-slow"));
  if (isNoticeShown(t("download-failed")) || (await updateIfOutdated())) return;
  showNotice(t("download-failed"), { actions: { [t("try-again")]: tryAgain } });
}

async function tryAgain(): Promise<void> {
  if (!(await recovery.reload())) await reportFailedDownload();
}
