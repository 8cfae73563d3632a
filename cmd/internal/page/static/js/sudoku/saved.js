// Saved games, one for each puzzle, in the format of docs/web.md. Every later release must open version 1 whole.

import { keysUnder, load, store } from "../storage.js";
import { Game } from "./game.js";
import { digitsOf, lineOf } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */
/** @import { Move } from "./sheet.js" */

const VERSION = 1;
const PREFIX = "karioki.game.";

/**
 * @typedef {object} SavedGame
 * @property {number} version
 * @property {string} puzzle
 * @property {string} digits
 * @property {string[]} notes
 * @property {[cell: number, digit: number, notes: string][][]} undo
 * @property {[cell: number, digit: number, notes: string][][]} redo
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} solved
 * @property {string} updated
 */

/** @param {Puzzle} puzzle */
export const keyOf = (puzzle) => PREFIX + puzzle.line;

/**
 * Returns the saved game, or else a fresh one. `unreadable` tells that something is saved which cannot be opened.
 * @param {Puzzle} puzzle
 */
export function loadGame(puzzle) {
  const game = new Game(puzzle);
  const saved = load(keyOf(puzzle));
  if (!isSound(saved) || saved.digits.length !== puzzle.givens.length) return { game, unreadable: saved !== null };
  /** @param {SavedGame["undo"]} moves */
  const unpack = (moves) => moves.map((move) => move.map(([cell, digit, notes]) => ({ cell, digit, notes })));
  game.digits = digitsOf(saved.digits).map((digit, cell) => puzzle.givens[cell] || digit);
  game.notes = saved.notes;
  game.past = unpack(saved.undo);
  game.future = unpack(saved.redo);
  game.seconds = saved.seconds;
  game.hints = saved.hints;
  return { game, unreadable: false };
}

/**
 * Reports whether the game was saved. It never overwrites the work of a later release.
 * @param {Game} game
 * @param {boolean} solved
 */
export function saveGame(game, solved) {
  if (load(keyOf(game.puzzle))?.version > VERSION) return false;
  /** @param {Move[]} moves */
  const pack = (moves) => moves.map((move) => move.map(({ cell, digit, notes }) => [cell, digit, notes]));
  return store(keyOf(game.puzzle), {
    version: VERSION,
    puzzle: game.puzzle.line,
    digits: lineOf(game.digits),
    notes: game.notes,
    undo: pack(game.past),
    redo: pack(game.future),
    seconds: game.seconds,
    hints: game.hints,
    solved,
    updated: new Date().toISOString(),
  });
}

/** The latest comes first. */
export function listGames() {
  return keysUnder(PREFIX)
    .map(load)
    .filter(isSound)
    .sort((a, b) => b.updated.localeCompare(a.updated));
}

/**
 * @param {any} saved
 * @returns {saved is SavedGame}
 */
function isSound(saved) {
  if (
    saved?.version !== VERSION ||
    ![saved.puzzle, saved.digits, saved.updated].every((text) => typeof text === "string")
  )
    return false;
  const cells = saved.digits.length;
  /** @param {number} digit */
  const isDigit = (digit) => Number.isInteger(digit) && digit >= 0 && digit * digit <= cells;
  /** @param {unknown} notes */
  const areNotes = (notes) => typeof notes === "string" && digitsOf(notes).every((digit) => digit && isDigit(digit));
  /** @param {any} change */
  const isChange = (change) =>
    Number.isInteger(change?.[0]) && change[0] in saved.notes && isDigit(change[1]) && areNotes(change[2]);
  return (
    digitsOf(saved.digits).every(isDigit) &&
    isListOf(saved.notes, areNotes) &&
    saved.notes.length === cells &&
    [saved.undo, saved.redo].every((moves) => isListOf(moves, (move) => isListOf(move, isChange))) &&
    [saved.seconds, saved.hints].every(Number.isInteger)
  );
}

/**
 * @param {unknown} list
 * @param {(item: unknown) => boolean} test
 */
const isListOf = (list, test) => Array.isArray(list) && list.every(test);
