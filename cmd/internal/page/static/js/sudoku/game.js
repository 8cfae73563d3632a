import { cellAt } from "../grid.js";
import { lineOf, symbolOf } from "./puzzle.js";
import { Sheet } from "./sheet.js";

/** @import { Step } from "../types.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** A puzzle in play: the moves that a player can make on its sheet. */
export class Game extends Sheet {
  seconds = 0;
  hints = 0;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    super(puzzle.givens, puzzle.marks);
    this.puzzle = puzzle;
  }

  /** The fields by which the API takes a player's position. */
  request() {
    return { puzzle: this.puzzle.line, entries: lineOf(this.digits), marks: this.notes };
  }

  /**
   * Enters a digit and rubs it out of the peers' notes. The same digit again empties the cell.
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    if (this.puzzle.givens[cell]) return;
    this.write(this.digits[cell] === digit ? [{ cell, digit: 0 }] : this.#placing(cell, digit));
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    if (this.digits[cell]) return;
    const notes = this.notes[cell];
    this.write([{ cell, notes: notes.includes(symbolOf(digit)) ? without(notes, digit) : including(notes, digit) }]);
  }

  /**
   * Erases the entry or, if there is none, the notes.
   * @param {number} cell
   */
  erase(cell) {
    if (!this.puzzle.givens[cell]) this.write([this.digits[cell] ? { cell, digit: 0 } : { cell, notes: "" }]);
  }

  /** @param {string[]} candidates by cell */
  fillNotes(candidates) {
    this.write(candidates.map((notes, cell) => ({ cell, notes })).filter(({ cell }) => !this.digits[cell]));
  }

  /**
   * Replaces all entries and notes, in a move that can be undone.
   * @param {number[]} digits
   * @param {string[]} notes
   */
  setPosition(digits, notes) {
    this.write(digits.map((digit, cell) => ({ cell, digit, notes: notes[cell] ?? "" })));
  }

  /**
   * Makes a hint's move. An elimination writes out the candidates, since nothing else could record it.
   * @param {Step} step
   * @param {string[]} candidates
   */
  follow(step, candidates) {
    const { size } = this.puzzle.shape;
    const digits = [...this.digits];
    const notes = this.notes.map((own, cell) => (step.eliminate.length && !digits[cell] ? candidates[cell] : own));
    for (const entry of step.erase ?? []) digits[cellAt(entry, size)] = 0;
    for (const lost of step.restore ?? []) notes[cellAt(lost, size)] = including(notes[cellAt(lost, size)], lost.digit);
    for (const gone of step.eliminate) notes[cellAt(gone, size)] = without(notes[cellAt(gone, size)], gone.digit);
    for (const placed of step.place) {
      const cell = cellAt(placed, size);
      digits[cell] = placed.digit;
      for (const peer of this.puzzle.shape.peers[cell]) notes[peer] = without(notes[peer], placed.digit);
    }
    this.setPosition(digits, notes);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  #placing(cell, digit) {
    const peers = [...this.puzzle.shape.peers[cell]];
    return [{ cell, digit }, ...peers.map((peer) => ({ cell: peer, notes: without(this.notes[peer], digit) }))];
  }
}

/**
 * @param {string} notes
 * @param {number} digit
 */
const without = (notes, digit) => notes.replace(symbolOf(digit), "");

/**
 * @param {string} notes
 * @param {number} digit
 */
const including = (notes, digit) => [...without(notes, digit), symbolOf(digit)].sort().join("");
