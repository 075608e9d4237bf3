// Makes sure that Firefox and WebKit are there to drive. If they can't be had, it fails: never skips.

import { aptInstall, canUseApt, findOnPath } from "./programs";

const PROGRAMS_BY_PACKAGE = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["Xvfb"],
};

const missing = Object.entries(PROGRAMS_BY_PACKAGE)
  .filter(([, programs]) => !findOnPath(...programs))
  .map(([name]) => name);

if (missing.length > 0 && canUseApt()) {
  aptInstall(...missing, "fonts-noto-color-emoji");
} else if (missing.length > 0) {
  console.error(
    `The engine tests need these Debian packages, or their like: ${missing.join(", ")}`,
  );
  process.exitCode = 1;
}
