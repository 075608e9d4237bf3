// Picks the reader's language, downloads its messages, and translates the page's markup.

import { t } from "../i18n/common";
import {
  currentLanguage,
  isRightToLeft,
  languageOf,
  LANGUAGES,
  setLanguage,
  type Language,
  type LanguageCode,
} from "../i18n/language";
import { setAttributes } from "../lib/dom";
import { timer } from "../lib/timer";
import type { Settings } from "../storage/settings";
import { showNotice } from "./notice";

const FILES = import.meta.glob<string>("../i18n/messages/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});
const TRANSLATED_ATTRIBUTES = ["aria-label", "label", "placeholder", "title"];
/** `?lang=es` in the address chooses a language for one visit. */
export const LANGUAGE_PARAMETER = "lang";
const PATIENCE_MS = 6000;

/** Picks a language from the address, or else the settings, or else the browser's list. */
export function wantedLanguage({ language }: Settings): LanguageCode {
  const tags = [
    new URLSearchParams(location.search).get(LANGUAGE_PARAMETER),
    language,
    ...navigator.languages,
  ];
  return tags.map((tag) => languageOf(tag ?? "")).find(Boolean) ?? "en";
}

/** If the language can't be downloaded, the page speaks English, and says so. */
export async function loadWantedLanguage(settings: Settings): Promise<void> {
  const wanted = wantedLanguage(settings);
  const messages = await downloadMessages(wanted);
  const code = messages ? wanted : "en";
  setLanguage({
    code,
    messages: messages ?? {},
    locale: navigator.languages.find((tag) => languageOf(tag) === code) ?? code,
  });
  // The page's first script has hidden the page, so that no English flashes by.
  setAttributes(document.documentElement, {
    lang: code,
    dir: isRightToLeft() ? "rtl" : "ltr",
    "data-translating": null,
  });
  translateMarkup(document.documentElement);
  if (!messages) showNotice(t("language-failed", { language: LANGUAGES[wanted] }));
}

/** Replaces the English in markup with the message that `data-t` or `data-t-<attribute>` names. */
export function translateMarkup(root: Element): void {
  for (const part of [root, ...root.querySelectorAll("*")]) {
    const text = translationNamedBy(part, "data-t");
    if (text) findFirstText(part)?.replaceWith(text);
    for (const name of TRANSLATED_ATTRIBUTES) {
      const value = translationNamedBy(part, `data-t-${name}`);
      if (value) part.setAttribute(name, value);
    }
  }
}

function translationNamedBy(part: Element, attribute: string): string | undefined {
  return currentLanguage().messages[part.getAttribute(attribute) ?? ""] as string | undefined;
}

function findFirstText(part: Element): ChildNode | undefined {
  return [...part.childNodes].find((node) => node instanceof Text && node.data.trim());
}

/** Downloads a language's messages. Null if the download fails or hangs. */
export async function downloadMessages(code: LanguageCode): Promise<Language["messages"] | null> {
  if (code === "en") return {};
  const download = fetch(FILES[`../i18n/messages/${code}.json`]).then((response) =>
    response.json(),
  );
  const patience = new Promise((resolve) => timer(() => resolve(null), PATIENCE_MS));
  return Promise.race([download.catch(() => null), patience]);
}
