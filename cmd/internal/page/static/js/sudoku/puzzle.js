// A puzzle as the page holds it. The server supplies its houses, so every shape is drawn and played alike.

import { range } from "../dom.js";
import { t } from "../i18n.js";

/** @import { Params } from "../address.js" */
/** @import { House, HouseCells, ReadPuzzle } from "../types.js" */

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** The sizes that the page offers. It opens any other too. */
export const SIZES = [4, 6, 8, 9, 12, 16, 25];

/** @param {number} digit */
export const symbolOf = (digit) => SYMBOLS[digit];

/**
 * Returns 0 for an empty cell, and -1 for what is no symbol.
 * @param {string} symbol
 */
export const digitOf = (symbol) => SYMBOLS.indexOf(symbol);

/** @param {string} line */
export const digitsOf = (line) => [...line].map(digitOf);

/** @param {number[]} digits */
export const lineOf = (digits) => digits.map(symbolOf).join("");

export class Shape {
  /**
   * @param {number} size
   * @param {HouseCells[]} houses
   */
  constructor(size, houses) {
    this.size = size;
    this.houses = houses;
    this.diagonal = houses.some(({ kind }) => kind === "diagonal");
    this.jigsaw = houses.some(({ kind }) => kind === "region");
    /** @type {Set<number>[]} */
    this.peers = range(0, size * size - 1).map(() => new Set());
    for (const { cells } of houses) {
      for (const cell of cells) for (const peer of cells) if (peer !== cell) this.peers[cell].add(peer);
    }
  }

  /** @param {House} name */
  cellsOf({ kind, number }) {
    return this.houses.find((house) => house.kind === kind && house.number === number)?.cells ?? [];
  }

  toString() {
    const variants = [this.jigsaw && t("variant.jigsaw"), this.diagonal && t("variant.x")];
    return [`${this.size}×${this.size}`, ...variants].filter(Boolean).join(" ");
  }
}

/**
 * @typedef {object} Puzzle
 * @property {string} line what the API takes: the cells, then notes on the shape such as " variant=x"
 * @property {Shape} shape
 * @property {number[]} givens
 * @property {string[]} marks pencil marks that are part of the puzzle; mostly there are none
 */

/**
 * @param {ReadPuzzle} read
 * @returns {Puzzle}
 */
export function puzzleOf({ puzzle, size, houses, givens, marks = [] }) {
  return { line: puzzle, shape: new Shape(size, houses), givens: digitsOf(givens), marks };
}

/**
 * @param {string} line
 * @returns {Params}
 */
export function paramsOf(line) {
  const [cells, ...notes] = line.split(" ");
  return { p: cells, ...Object.fromEntries(notes.map((note) => note.split("="))) };
}

/** @param {Params} params */
export function lineFrom(params) {
  const notes = ["variant", "box", "regions"].filter((name) => params[name]).map((name) => `${name}=${params[name]}`);
  return [params.p, ...notes].join(" ");
}

/** @param {number} size */
export const blankLine = (size) => ".".repeat(size * size);
