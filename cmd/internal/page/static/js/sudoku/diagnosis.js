// Turns the server's diagnosis of a puzzle into highlights on the board, words and offers to mend it.

import { button, html, icon } from "../dom.js";
import { cellAt, cellName } from "../grid.js";
import { t } from "../i18n.js";
import { Highlights } from "./highlights.js";
import { symbolOf } from "./puzzle.js";

/** @import { Candidate, CheckAnswer } from "../types.js" */

const MOST_OFFERS = 6;

/**
 * Where two solutions differ, the notes show both digits.
 * @param {CheckAnswer} diagnosis
 * @param {number} size
 */
export function sceneOfDiagnosis(
  { status, clashes, conflict, repairs, differences = [], solution = "", other = "" },
  size,
) {
  const highlights = new Highlights(size);
  /** @type {string[]} */
  const notes = [];
  if (status === "multiple") {
    highlights.addCells(differences, "differs");
    for (const cell of differences.map((place) => cellAt(place, size))) notes[cell] = solution[cell] + other[cell];
  } else {
    highlights.addCells(clashes ?? conflict, "fault");
    highlights.addCells(repairs, "suspect");
  }
  return { highlights, notes };
}

/**
 * @param {CheckAnswer} diagnosis
 * @param {number[]} givens
 * @param {(changes: {cell: number, digit: number}[]) => void} mend
 */
export function describeDiagnosis(diagnosis, givens, mend) {
  const { status, count, at_least, minimal, spare } = diagnosis;
  const size = Math.sqrt(givens.length);
  const title = t(status === "multiple" && at_least ? "check.atLeast" : `check.${status}`, { count: BigInt(count) });
  const heading = html("h3", { class: status }, icon(status === "unique" ? "check" : "help"), title);
  if (status === "unique") {
    const values = { givens: givens.filter(Boolean).length, count: spare?.length ?? 0 };
    return [heading, html("p", {}, minimal === undefined ? "" : t(minimal ? "check.minimal" : "check.spare", values))];
  }
  const offers = offersOf(diagnosis, givens).map(({ label, changes }) =>
    button({}, () => mend(changes.map((change) => ({ cell: cellAt(change, size), digit: change.digit }))), label),
  );
  return [
    heading,
    html("p", {}, t(`check.${status}.about`)),
    html("ul", { class: "legend" }, ...sceneOfDiagnosis(diagnosis, size).highlights.legend()),
    ...(offers.length ? [html("p", {}, t("check.offers")), html("div", { class: "buttons" }, ...offers)] : []),
  ];
}

/**
 * @param {CheckAnswer} diagnosis
 * @param {number[]} givens
 * @returns {{label: string, changes: Candidate[]}[]}
 */
function offersOf({ repairs = [], additions = [] }, givens) {
  if (repairs.length === 0 && additions.length > 0) {
    return [{ label: t("check.addAll", { count: additions.length }), changes: additions }];
  }
  const size = Math.sqrt(givens.length);
  return repairs.slice(0, MOST_OFFERS).map((repair) => {
    const cell = cellAt(repair, size);
    const values = { cell: cellName(cell, size), old: symbolOf(givens[cell]), digit: symbolOf(repair.digit) };
    return { label: t(givens[cell] ? "check.change" : "check.add", values), changes: [repair] };
  });
}
