// The languages, and the one that the page speaks.

/** Each language's code, and its name in that language. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
  ru: "Русский",
  ar: "العربية",
  hi: "हिन्दी",
  zh: "简体中文",
  ja: "日本語",
} as const;

export type LanguageCode = keyof typeof LANGUAGES;

/** A text with `{places}` for its arguments, or such a text for each plural form of `count`. */
export type Message = string | Readonly<Record<string, string>>;

export interface Language {
  readonly code: LanguageCode;
  /** For `Intl`, with the reader's region if the browser names one. */
  readonly locale: string;
  /** The translations. English needs none, since it is bundled with the code. */
  readonly messages: Readonly<Partial<Record<string, Message>>>;
}

let current: Language = { code: "en", locale: "en", messages: {} };

export function currentLanguage(): Language {
  return current;
}

/** Sets the page's language. A page calls this once, before it draws anything. */
export function setLanguage(language: Language): void {
  current = language;
}

export function isRightToLeft(): boolean {
  return current.code === "ar";
}

/** The language of a tag such as "pt-PT" or "es-419", if it is one of ours. */
export function languageOf(tag: string): LanguageCode | undefined {
  const [base] = tag.toLowerCase().split(/[-_]/);
  return (Object.keys(LANGUAGES) as LanguageCode[]).find((code) => code === base);
}
