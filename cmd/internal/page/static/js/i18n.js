// The page's own words. Sentences about steps come from the server, in the same language.

import { en } from "./lang/en.js";
import { ja } from "./lang/ja.js";
import { ko } from "./lang/ko.js";
import { remember, setting } from "./storage.js";

/** @typedef {keyof typeof en} Key */

/** @type {Record<string, Record<Key, string>>} */
const phrasebooks = { en, ja, ko };

export let language =
  [setting("language"), ...navigator.languages]
    .map((tag) => tag.split("-")[0])
    .find((code) => Object.hasOwn(phrasebooks, code)) ?? "en";

/**
 * Fills in a phrase's {placeholders}. Where it has two forms, "one|many", `count` chooses.
 * @param {Key} key
 * @param {Record<string, string | number | bigint>} [values]
 */
export function t(key, values = {}) {
  const [one, many = one] = phrasebooks[language][key].split("|");
  return (Number(values.count) === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "string" ? value : value.toLocaleString(language);
  });
}

/** @param {string} code */
export function setLanguage(code) {
  language = code;
  remember("language", code);
  translatePage();
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(/** @type {Key} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(/** @type {Key} */ (element.getAttribute("data-label")));
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}
