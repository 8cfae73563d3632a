import { html, svg } from "../dom.js";
import { Grid, placeOf } from "../grid.js";
import { list, t } from "../i18n.js";
import { drawHighlights, drawWalls, noteGrid } from "./drawing.js";
import { Highlights } from "./highlights.js";
import { digitsOf, Shape, symbolOf } from "./puzzle.js";

/** @import { CandidateRole, CellRole } from "./highlights.js" */

/** sudoku-board.css has this many colours for guess levels; deeper levels repeat them. */
const LEVEL_COLOURS = 6;

/** @param {number} level from 1 */
export const levelClass = (level) => `level-${((level - 1) % LEVEL_COLOURS) + 1}`;

/**
 * @typedef {object} Scene
 * @property {number[]} givens
 * @property {number[]} digits
 * @property {string[]} notes
 * @property {Highlights} [highlights]
 * @property {number[]} [levels] by cell, the guesses in force when its digit was placed
 * @property {boolean} [writable] the selected cell is where the next digit goes
 */

/**
 * All that a cell shows.
 * @typedef {object} Face
 * @property {number} digit
 * @property {boolean} given
 * @property {boolean} clash
 * @property {number} level
 * @property {[digit: number, role: CandidateRole | undefined][]} notes
 * @property {CellRole | undefined} role
 * @property {number} lit the digit that is lit up all over the board
 * @property {string[]} tints
 */

/** Draws a position, and describes each cell for screen readers. */
export class Board extends Grid {
  #root;
  #shape = new Shape(0, []);
  #highlights = svg("g");
  /** @type {string[]} the faces as last drawn, so that only changed cells are rebuilt */
  #drawn = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.#root = root;
  }

  /** @param {Shape} shape */
  setShape(shape) {
    this.#shape = shape;
    this.#drawn = [];
    this.resize(shape.size, t("board.sudoku", { shape: shape.toString() }));
    this.overlay.replaceChildren(...drawWalls(shape), this.#highlights);
    const { columns, rows } = noteGrid(shape.size);
    this.#root.style.setProperty("--note-columns", String(columns));
    this.#root.style.setProperty("--note-rows", String(rows));
  }

  /** @param {Scene} scene */
  draw({ givens, digits, notes, highlights, levels, writable = false }) {
    const { size, peers } = this.#shape;
    const { candidates, cells, houses, placed } = highlights ?? new Highlights(size);
    const guiding = writable && houses.length + cells.size === 0 && !highlights?.digit;
    const lit = guiding ? digits[this.selected] : (highlights?.digit ?? 0);
    const inHouses = new Set(houses.flatMap((house) => (house.cover ? [] : house.cells)));
    this.cells.forEach((element, cell) => {
      const digit = digits[cell] || placed.get(cell) || 0;
      const roles = candidates.get(cell) ?? new Map();
      const shown = digit ? [] : [...new Set([...digitsOf(notes[cell] ?? ""), ...roles.keys()])].sort((a, b) => a - b);
      /** @type {Face} */
      const face = {
        digit,
        given: givens[cell] > 0,
        clash: digits[cell] > 0 && [...peers[cell]].some((peer) => digits[peer] === digit),
        level: (digit && levels?.[cell]) || 0,
        notes: shown.map((note) => [note, roles.get(note)]),
        role: cells.get(cell),
        lit: digit === lit || shown.includes(lit) ? lit : 0,
        tints: [guiding && peers[this.selected].has(cell) ? "peer" : "", inHouses.has(cell) ? "in-house" : ""],
      };
      const signature = JSON.stringify(face);
      if (signature === this.#drawn[cell]) return;
      this.#drawn[cell] = signature;
      paint(element, face, size);
      element.setAttribute("aria-label", list([t("cell.place", placeOf(cell, size)), ...describe(face)]));
    });
    this.#highlights.replaceChildren(...(highlights ? drawHighlights(highlights) : []));
    this.#root.classList.toggle("writable", writable);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Face} face
 * @param {number} size
 */
function paint(element, { digit, given, clash, level, notes, role, lit, tints }, size) {
  const classes = [
    given && "given",
    clash && "clash",
    lit && digit && "lit",
    level && levelClass(level),
    role,
    ...tints,
  ];
  element.className = classes.filter(Boolean).join(" ");
  const { columns } = noteGrid(size);
  const parts = notes.map(([note, noteRole]) => {
    const part = html("span", { class: `note ${noteRole ?? (note === lit ? "lit" : "")}` }, symbolOf(note));
    part.style.gridArea = `${Math.ceil(note / columns)} / ${((note - 1) % columns) + 1}`;
    return part;
  });
  if (digit) parts.push(html("span", { class: "digit" }, symbolOf(digit)));
  if (level) parts.push(html("span", { class: "level" }, String(level)));
  element.replaceChildren(...parts.flatMap((part) => [part, " "]));
}

/** @param {Face} face */
function describe({ digit, given, clash, level, notes, role }) {
  const listed = notes.map(([note, noteRole]) => symbolOf(note) + (noteRole ? ` (${t(`highlight.${noteRole}`)})` : ""));
  const content = given ? t("cell.given", { digit: symbolOf(digit) }) : symbolOf(digit);
  return [
    digit ? content : t("cell.empty"),
    listed.length > 0 && t("cell.notes", { notes: listed.join(" ") }),
    clash && t("cell.clash"),
    level > 0 && t("learn.level", { level }),
    role && t(`highlight.${role}`),
  ];
}
