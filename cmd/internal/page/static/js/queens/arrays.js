import { html, range } from "../dom.js";
import { placeOf } from "../grid.js";
import { t } from "../i18n.js";

/** @import { Cell, QueensEvent, QueensIndexes } from "../types.js" */

/** @type {{name: keyof QueensIndexes, indexes: (n: number) => number[], indexOf: (place: Cell, n: number) => number}[]} */
const ARRAYS = [
  { name: "column", indexes: (n) => range(1, n), indexOf: ({ col }) => col },
  { name: "sum", indexes: (n) => range(2, 2 * n), indexOf: ({ row, col }) => row + col },
  { name: "difference", indexes: (n) => range(0, 2 * n - 2), indexOf: ({ row, col }, n) => row - col + n - 1 },
];

/**
 * Draws the three arrays of the textbook search, and points at the entries that an event reads.
 * @param {number} n
 * @param {number[]} queens
 * @param {QueensEvent | undefined} event
 */
export function drawArrays(n, queens, event) {
  return ARRAYS.map(({ name, indexes, indexOf }) => {
    const taken = queens.map((queen) => indexOf(placeOf(queen, n), n));
    const rejects = event?.rejected_by?.some(({ array }) => array === name);
    const entries = indexes(n).map((index) => {
      const read = event?.index?.[name] === index;
      const classes = [taken.includes(index) && "taken", read && (rejects ? "read rejects" : "read")];
      const mark = read && rejects ? "✕" : taken.includes(index) ? "●" : "";
      return html("span", { class: classes.filter(Boolean).join(" ") }, html("b", {}, mark), String(index));
    });
    const label = t("search.taken", { indexes: taken.sort((a, b) => a - b).join(" ") || "–" });
    return html(
      "section",
      {},
      html("h3", {}, t(`search.${name}`)),
      html("div", { role: "img", "aria-label": label }, ...entries),
    );
  });
}
