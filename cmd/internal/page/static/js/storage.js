// The browser's storage, which may be switched off, full or hold anything.

/**
 * Returns null if there is nothing readable under the key.
 * @param {string} key
 * @returns {any}
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Reports whether the value was stored.
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Returns "" if the setting was never made.
 * @param {string} name
 */
export function setting(name) {
  const value = load(`karioki.setting.${name}`);
  return typeof value === "string" ? value : "";
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  store(`karioki.setting.${name}`, value);
}
