import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "src/i18n/messages";
const read = (path) => JSON.parse(readFileSync(`${FOLDER}/${path}`, "utf8"));

export const ENGLISH_FILES = readdirSync(`${FOLDER}/en`).map((file) => read(`en/${file}`));
export const ENGLISH = Object.assign({}, ...ENGLISH_FILES);

export const messagesOf = (code) => (code === "en" ? ENGLISH : read(`${code}.json`));
export const formsOf = (message) =>
  typeof message === "string" ? [message] : Object.values(message);

/** A language that no page ships: a third longer than English, and in Hebrew letters, which run right to left. */
export function testLanguage() {
  const letterFor = (latin) =>
    String.fromCharCode(0x5d0 + (latin.toLowerCase().charCodeAt(0) - 97));
  const pad = (word) => word + word.slice(0, Math.round(word.length / 3));
  const convert = (text) =>
    text.replace(/\{\w+\}|[a-z]+/gi, (word) =>
      word.startsWith("{") ? word : pad(word).replace(/./g, letterFor),
    );
  return Object.fromEntries(
    Object.entries(ENGLISH).map(([id, message]) => [id, convert(formsOf(message).at(-1))]),
  );
}
