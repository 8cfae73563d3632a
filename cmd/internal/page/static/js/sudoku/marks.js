// What is drawn over a position: the evidence of a step, or a diagnosis. Each role has a shape as well as a colour.

import { html } from "../dom.js";
import { cellAt } from "../grid.js";
import { t } from "../i18n.js";
import { symbolOf } from "./puzzle.js";

/** @import { Candidate, Cell, Link, Step } from "../types.js" */
/** @import { Shape } from "./puzzle.js" */

/**
 * @typedef {"pattern" | "fault" | "differs" | "suspect" | "placed"} CellRole
 * @typedef {"key" | "on" | "off" | "fin" | "first" | "second" | "gone" | "restored"} CandidateRole
 * @typedef {CellRole | CandidateRole | "strong" | "weak" | "cover"} Role
 */

export class Marks {
  /** @type {Map<number, CellRole>} */
  cells = new Map();
  /** @type {Map<number, Map<number, CandidateRole>>} by cell, then digit */
  candidates = new Map();
  /** @type {Map<number, number>} the digit that a step is about to place, by cell */
  placed = new Map();
  /** @type {{cells: number[], cover: boolean}[]} */
  houses = [];
  /** @type {Link[]} */
  links = [];
  /** The digit to look for everywhere, or 0. */
  digit = 0;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
  }

  /**
   * @param {Cell[] | undefined} places
   * @param {CellRole} role
   */
  markCells(places, role) {
    for (const place of places ?? []) this.cells.set(cellAt(place, this.size), role);
  }

  /**
   * @param {Candidate[] | undefined} candidates
   * @param {CandidateRole} role
   */
  markCandidates(candidates, role) {
    for (const candidate of candidates ?? []) {
      const cell = cellAt(candidate, this.size);
      this.candidates.set(cell, (this.candidates.get(cell) ?? new Map()).set(candidate.digit, role));
    }
  }

  /** Returns list items that explain the signs in use. */
  legend() {
    /** @type {Set<Role>} */
    const roles = new Set([
      ...this.cells.values(),
      ...[...this.candidates.values()].flatMap((cell) => [...cell.values()]),
    ]);
    for (const { strong } of this.links) roles.add(strong ? "strong" : "weak");
    if (this.houses.some(({ cover }) => cover)) roles.add("cover");
    return [...roles].map((role) => html("li", {}, html("span", { class: `sign ${role}` }), t(`mark.${role}`)));
  }
}

/**
 * @param {Step} step
 * @param {Shape} shape
 * @param {string[]} notes those on the board
 */
export function marksOfStep(step, shape, notes) {
  const marks = new Marks(shape.size);
  const houses = step.houses.length || step.cells.length ? step.houses : (step.area ?? []);
  marks.houses = [
    ...houses.map((house) => ({ cells: shape.cellsOf(house), cover: false })),
    ...(step.cover ?? []).map((house) => ({ cells: shape.cellsOf(house), cover: true })),
  ];
  marks.links = step.links;
  if (step.digits.length === 1 && (step.cells.length === 0 || step.technique === "hidden-single"))
    marks.digit = step.digits[0];

  const fails = ["contradiction", "take-back", "trial", "wrong-entry", "missing-candidate"].includes(step.technique);
  marks.markCells(step.cells, fails ? "fault" : "pattern");
  if (!fails && step.links.length === 0 && (step.eliminate.length > 0 || step.place.length === 0)) {
    const pattern = step.cells.flatMap((cell) => step.digits.map((digit) => ({ ...cell, digit })));
    marks.markCandidates(
      pattern.filter((candidate) => notes[cellAt(candidate, shape.size)].includes(symbolOf(candidate.digit))),
      "key",
    );
  }
  marks.markCandidates(step.groups?.[0], "first");
  marks.markCandidates(step.groups?.[1], "second");
  marks.markCandidates(step.fins, "fin");
  for (const node of step.links.flatMap(({ from, to }) => [from, to]))
    marks.markCandidates([node], node.on ? "on" : "off");
  marks.markCandidates(step.eliminate, "gone");
  marks.markCandidates(step.restore, "restored");

  for (const placed of step.place) {
    const cell = cellAt(placed, shape.size);
    if (marks.cells.get(cell) !== "fault") marks.cells.set(cell, "placed");
    // A chain's arrows need the cell's candidates to point at.
    if (step.links.length === 0) marks.placed.set(cell, placed.digit);
    else marks.markCandidates([placed], "on");
  }
  return marks;
}
