import { ask } from "../api.js";
import { button, byId, html, onClick, setAvailable } from "../dom.js";
import { t } from "../i18n.js";
import { Task } from "../task.js";
import { describeDiagnosis, sceneOfDiagnosis } from "./diagnosis.js";
import { Keypad, typedDigit, typedHistory } from "./keypad.js";
import { blankLine, lineFrom, lineOf, paramsOf, SIZES } from "./puzzle.js";
import { Sheet } from "./sheet.js";

/** @import { CheckAnswer } from "../types.js" */
/** @import { SudokuView } from "./view.js" */

/** Solutions are counted up to here. */
const COUNT_LIMIT = 1000;

/** The Edit tab: type the givens, and see after each key what is wrong with them. */
export class EditPanel {
  #view;
  /** The puzzle as editing began. */
  #original;
  #sheet = new Sheet([], []);
  /** @type {CheckAnswer | undefined} */
  #diagnosis;
  #task = new Task("edit-status");
  #keypad = new Keypad(byId("edit-keypad"), (digit) => this.#type(digit));
  #size = byId("edit-size", HTMLSelectElement);
  #diagonal = byId("edit-diagonal", HTMLInputElement);

  /** @param {SudokuView} view */
  constructor(view) {
    this.#view = view;
    this.#original = view.puzzle;
    onClick("edit-undo", () => this.#travel("undo"));
    onClick("edit-redo", () => this.#travel("redo"));
    onClick("edit-erase", () => this.#write([{ cell: view.board.selected, digit: 0 }]));
    onClick("edit-clear", () => {
      this.#write(this.#sheet.digits.map((_, cell) => ({ cell, digit: 0 })));
      view.board.select(0);
    });
    this.#size.addEventListener("change", () => this.#reshape({ p: blankLine(Number(this.#size.value)) }));
    this.#diagonal.addEventListener("change", () => this.#reshape(paramsOf(view.puzzle.line)));
  }

  enter() {
    const { puzzle } = this.#view;
    if (puzzle.line !== this.#edited().line) {
      this.#original = puzzle;
      this.#sheet = new Sheet(puzzle.givens, []);
    }
    const sizes = [...new Set([...SIZES, puzzle.shape.size])].sort((a, b) => a - b);
    this.#size.replaceChildren(...sizes.map((size) => html("option", { value: size }, `${size}×${size}`)));
    this.#size.value = String(puzzle.shape.size);
    this.#diagonal.checked = puzzle.shape.diagonal;
    byId("diagnosis").replaceChildren();
    this.#check();
  }

  leave() {
    this.#task.cancel();
  }

  onSelect() {
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { board } = this.#view;
    const digit = typedDigit(event, board.size);
    const travel = typedHistory(event);
    if (digit) this.#type(digit);
    else if (travel) this.#travel(travel);
    else if (event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (["0", "."].includes(event.key) || (event.key === " " && board.cellOf(event) >= 0)) this.#type(0);
    else if (event.key.startsWith("Arrow")) board.onArrow(event);
    else if (event.key === "Delete" || event.key === "Backspace") {
      if (event.key === "Backspace" && !this.#sheet.digits[board.selected]) board.select(board.selected - 1);
      this.#write([{ cell: board.selected, digit: 0 }]);
    } else return false;
    return true;
  }

  /** A change to the givens drops any pencil marks that came with the puzzle; undoing it restores them. */
  #edited() {
    const [original, cells] = [this.#original, lineOf(this.#sheet.digits)];
    if (cells === lineOf(original.givens)) return original;
    return {
      ...original,
      line: lineFrom({ ...paramsOf(original.line), p: cells }),
      givens: [...this.#sheet.digits],
      marks: [],
    };
  }

  /** @param {Record<string, string>} params */
  #reshape(params) {
    this.#view.visit(lineFrom({ ...params, variant: this.#diagonal.checked ? "x" : "" }), { tab: "edit" });
  }

  /**
   * Moves on to the next cell, so that a puzzle can be typed straight through.
   * @param {number} digit
   */
  #type(digit) {
    const { board } = this.#view;
    this.#write([{ cell: board.selected, digit }]);
    board.select(board.selected + 1);
  }

  /** @param {{cell: number, digit: number}[]} changes */
  #write(changes) {
    this.#sheet.write(changes);
    this.#changed();
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    const [cell] = this.#sheet[direction]();
    this.#changed();
    this.#view.board.select(cell);
  }

  #changed() {
    if (this.#edited().line === this.#view.puzzle.line) return;
    this.#view.setPuzzle(this.#edited());
    this.#check();
  }

  #check() {
    const { line, givens, marks, shape } = this.#view.puzzle;
    const card = byId("diagnosis");
    if (card.contains(document.activeElement)) this.#view.board.focus();
    this.#diagnosis = undefined;
    this.#draw();
    // No puzzle with so few givens is finished, so its many solutions are no news.
    const justBegun = marks.length === 0 && givens.filter(Boolean).length < shape.size - 1;
    card.ariaBusy = String(!justBegun);
    if (justBegun) {
      this.#task.cancel();
      card.replaceChildren(html("p", {}, t("edit.intro")));
      return;
    }
    this.#task.run(async (signal) => {
      const diagnosis = await ask("sudoku/check", { puzzle: line, limit: COUNT_LIMIT }, signal);
      this.#diagnosis = diagnosis;
      card.ariaBusy = "false";
      card.replaceChildren(...describeDiagnosis(diagnosis, givens, (changes) => this.#write(changes)));
      if (diagnosis.status === "unique") {
        this.#view.setSolution(diagnosis.solution);
        card.append(button({ class: "primary" }, () => this.#view.play(), t("edit.play")));
      }
      this.#draw();
    });
  }

  #draw() {
    const { givens, shape, marks } = this.#view.puzzle;
    const scene = this.#diagnosis && sceneOfDiagnosis(this.#diagnosis, shape.size);
    const notes = marks.length ? marks : (scene?.notes ?? []);
    this.#view.board.draw({ givens, digits: givens, notes, highlights: scene?.highlights, writable: true });
    this.#keypad.draw(shape.size, givens);
    setAvailable(byId("edit-undo"), this.#sheet.past.length > 0);
    setAvailable(byId("edit-redo"), this.#sheet.future.length > 0);
  }
}
