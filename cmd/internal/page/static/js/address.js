// The address holds all that is on show, as in #sudoku?p=…&tab=learn&step=12, so that a reload or a link brings it back.

import { t } from "./i18n.js";
import { remember, setting } from "./storage.js";
import { toast } from "./toast.js";

/** @typedef {Record<string, string>} Params */

/** Where the address names no view, or a view and nothing else, the last visit fills in the rest. */
export function readAddress() {
  const [, named, query] = location.hash.match(/^#?([^?]*)\??(.*)/) ?? [];
  const view = (named || setting("view")) === "queens" ? "queens" : "sudoku";
  return /** @type {const} */ ({ view, params: Object.fromEntries(new URLSearchParams(query || setting(view))) });
}

/** @param {Params} params */
function queryOf(params) {
  const pairs = Object.entries(params).filter(([, value]) => value !== "");
  return new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
}

/**
 * @param {string} view
 * @param {Params} params
 */
export function writeAddress(view, params) {
  const query = queryOf(params);
  remember("view", view);
  remember(view, query);
  try {
    history.replaceState(null, "", `#${view}?${query}`);
  } catch {
    // Some browsers limit how often the address may change. The next change catches up.
  }
}

/** Lets the browser's Back button return to what is on show now. */
export function keepInHistory() {
  history.pushState(null, "");
}

/**
 * @param {string} view
 * @param {Params} params
 */
export async function copyLink(view, params) {
  const link = new URL(`#${view}?${queryOf(params)}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    toast(t("share.copied"));
  } catch {
    prompt(t("share.button"), link);
  }
}
