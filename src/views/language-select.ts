// The list of languages, on either page. A choice reloads the page, if that loses nothing.

import { t } from "../i18n/common";
import { currentLanguage, LANGUAGES, type LanguageCode } from "../i18n/language";
import { byId, element } from "../lib/dom";
import type { StoredData } from "../storage/stored-data";
import { downloadMessages, LANGUAGE_PARAMETER } from "./language";
import { showNotice } from "./notice";

/** `prepareForReload` saves whatever a reload needs, and returns whether reloading is safe. */
export function connectLanguageSelect(data: StoredData, prepareForReload: () => boolean): void {
  const select = byId<HTMLSelectElement>("language");
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    element("option", { value: code, lang: code }, name),
  );
  select.append(...options);
  select.value = currentLanguage().code;

  function refuse(reason: string): void {
    select.value = currentLanguage().code;
    showNotice(reason, { isBrief: true });
  }

  select.addEventListener("change", async () => {
    const code = select.value as LanguageCode;
    const messages = await downloadMessages(code);
    if (select.value !== code) return;
    if (!messages) return refuse(t("download-failed"));
    if (!prepareForReload()) return refuse(t("reload-would-lose"));
    reloadIn(code, data);
  });
}

/** Reloads in a language. If the choice can't be saved, the address carries it. */
function reloadIn(code: LanguageCode, { settings, store }: StoredData): void {
  const address = new URL(location.href);
  settings.update({ language: code });
  if (store.hasUnsaved()) address.searchParams.set(LANGUAGE_PARAMETER, code);
  else address.searchParams.delete(LANGUAGE_PARAMETER);
  history.replaceState(history.state, "", address);
  location.reload();
}
