import { byId } from "./dom.js";

const SHOWN_MS = 4000;

let timer = 0;

/**
 * Shows a passing message, which screen readers announce.
 * @param {string} message
 */
export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), SHOWN_MS);
}
