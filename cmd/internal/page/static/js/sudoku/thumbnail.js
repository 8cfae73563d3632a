import { button, html, svg } from "../dom.js";

/**
 * A button with a small picture of which cells are filled.
 * @param {string} cells a line with a symbol or a dot for each
 * @param {string[]} captions
 * @param {() => void} action
 */
export function thumbnail(cells, captions, action) {
  const size = Math.sqrt(cells.length);
  const squares = [...cells].map((symbol, cell) =>
    symbol === "." ? "" : `M${(cell % size) + 0.12} ${Math.floor(cell / size) + 0.12}h.76v.76h-.76z`,
  );
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svg("path", { d: squares.join("") }),
  );
  return button({}, action, picture, ...captions.map((caption) => html("span", {}, caption)));
}
