// The language in use: the one chosen last, or else the browser's.

import { effect, signal } from "@preact/signals";
import { shelf } from "../app.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** @typedef {typeof en} Catalogue */

const wishes = [shelf.recall("language") ?? "", ...navigator.languages];
const language = signal(wishes.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? zh : en);

effect(() => {
  document.documentElement.lang = language.value.tag;
});

/** The catalogue. A component that calls this is drawn again when the language changes. */
export const t = () => language.value;

export function switchLanguage() {
  language.value = language.value === en ? zh : en;
  shelf.remember("language", language.value.tag);
}

/** @param {import("../python/client.js").JobError} error */
export function errorText({ code, values, message }) {
  const words = t().errors[code];
  if (!words) return message.charAt(0).toUpperCase() + message.slice(1) + ".";
  return t().errorPlace(values.case, values.line) + words(values);
}
