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

export class Highlights {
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
  addCells(places, role) {
    for (const place of places ?? []) this.cells.set(cellAt(place, this.size), role);
  }

  /**
   * @param {Candidate[] | undefined} candidates
   * @param {CandidateRole} role
   */
  addCandidates(candidates, role) {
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
    return [...roles].map((role) => html("li", {}, html("span", { class: `sign ${role}` }), t(`highlight.${role}`)));
  }
}

/**
 * @param {Step} step
 * @param {Shape} shape
 * @param {string[]} notes those on the board
 */
export function highlightsOf(step, shape, notes) {
  const highlights = new Highlights(shape.size);
  const houses = step.houses.length || step.cells.length ? step.houses : (step.area ?? []);
  highlights.houses = [
    ...houses.map((house) => ({ cells: shape.cellsOf(house), cover: false })),
    ...(step.cover ?? []).map((house) => ({ cells: shape.cellsOf(house), cover: true })),
  ];
  highlights.links = step.links;
  if (step.digits.length === 1 && (step.cells.length === 0 || step.technique === "hidden-single"))
    highlights.digit = step.digits[0];

  const fails = ["contradiction", "take-back", "trial", "wrong-entry", "missing-candidate"].includes(step.technique);
  highlights.addCells(step.cells, fails ? "fault" : "pattern");
  if (!fails && step.links.length === 0 && (step.eliminate.length > 0 || step.place.length === 0)) {
    const pattern = step.cells.flatMap((cell) => step.digits.map((digit) => ({ ...cell, digit })));
    highlights.addCandidates(
      pattern.filter((candidate) => notes[cellAt(candidate, shape.size)].includes(symbolOf(candidate.digit))),
      "key",
    );
  }
  highlights.addCandidates(step.groups?.[0], "first");
  highlights.addCandidates(step.groups?.[1], "second");
  highlights.addCandidates(step.fins, "fin");
  for (const node of step.links.flatMap(({ from, to }) => [from, to]))
    highlights.addCandidates([node], node.on ? "on" : "off");
  highlights.addCandidates(step.eliminate, "gone");
  highlights.addCandidates(step.restore, "restored");

  for (const placed of step.place) {
    const cell = cellAt(placed, shape.size);
    if (highlights.cells.get(cell) !== "fault") highlights.cells.set(cell, "placed");
    // A chain's arrows need the cell's candidates to point at.
    if (step.links.length === 0) highlights.placed.set(cell, placed.digit);
    else highlights.addCandidates([placed], "on");
  }
  return highlights;
}
