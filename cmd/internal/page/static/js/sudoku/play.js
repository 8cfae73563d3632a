import { ask } from "../api.js";
import { byId, onClick, setAvailable } from "../dom.js";
import { t } from "../i18n.js";
import { Task } from "../task.js";
import { toast } from "../toast.js";
import { Game } from "./game.js";
import { Hint } from "./hint.js";
import { Keypad, typedDigit, typedHistory } from "./keypad.js";
import { digitsOf, lineOf } from "./puzzle.js";
import { keyOf, loadGame, saveGame } from "./saved.js";

/** @import { ReadPuzzle } from "../types.js" */
/** @import { SudokuView } from "./view.js" */

/** @param {number} seconds */
export function formatTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":");
}

/** The Play tab. */
export class PlayPanel {
  #view;
  #game;
  #pencil = false;
  #clock = 0;
  #warned = false;
  #task = new Task("play-status");
  #hint = new Hint(this.#task, () => this.#update());
  #keypad = new Keypad(byId("play-keypad"), (digit) => this.#write(digit, this.#pencil));

  /** @param {SudokuView} view */
  constructor(view) {
    this.#view = view;
    this.#game = new Game(view.puzzle);
    onClick("undo", () => this.#travel("undo"));
    onClick("redo", () => this.#travel("redo"));
    onClick("erase", () => this.#erase());
    onClick("pencil", () => this.#togglePencil());
    onClick("fill-notes", () => this.#fillNotes());
    onClick("hint", () => this.#hint.advance(this.#game));
    onClick("hint-more", () => this.#hint.advance(this.#game));
    onClick("restart", () => this.#restart());
    window.addEventListener("pagehide", () => this.#clock && this.#save());
    document.addEventListener("visibilitychange", () => this.#clock && document.hidden && this.#save());
    window.addEventListener("storage", ({ key }) => {
      if (!this.#clock || key !== keyOf(this.#game.puzzle)) return;
      this.#game = loadGame(view.puzzle).game; // another window has the same puzzle
      this.#hint.close();
      this.#draw();
    });
  }

  enter() {
    // If saving fails, the game in memory is the only copy.
    if (!this.#warned || this.#game.puzzle.line !== this.#view.puzzle.line) {
      const { game, unreadable } = loadGame(this.#view.puzzle);
      this.#game = game;
      if (unreadable) toast(t("play.unreadable"));
    }
    this.#clock = setInterval(() => this.#tick(), 1000);
    this.#draw();
  }

  leave() {
    this.#save();
    this.#hint.close();
    clearInterval(this.#clock);
    this.#clock = 0;
    byId("clock").textContent = "";
  }

  /**
   * Takes over a player's work from a file. Undo returns to what was saved here.
   * @param {NonNullable<ReadPuzzle["progress"]>} progress
   */
  adopt({ entries, marks = [] }) {
    this.#game.setPosition(digitsOf(entries), marks);
    this.#update();
  }

  onSelect() {
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const digit = typedDigit(event, this.#view.board.size);
    const travel = typedHistory(event);
    if (digit) this.#write(digit, this.#pencil !== (event.shiftKey && !/^\d$/.test(event.key)));
    else if (travel) this.#travel(travel);
    else if (event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (["Backspace", "Delete", "0"].includes(event.key)) this.#erase();
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) this.#togglePencil();
    else if (event.key.startsWith("Arrow")) this.#view.board.onArrow(event);
    else if (event.key === "?") this.#hint.advance(this.#game);
    else if (event.key === "Escape") this.#hint.dismiss();
    else return false;
    return true;
  }

  get #solved() {
    return lineOf(this.#game.digits) === this.#view.solution;
  }

  /**
   * @param {number} digit
   * @param {boolean} asNote
   */
  #write(digit, asNote) {
    if (asNote) this.#game.toggleNote(this.#view.board.selected, digit);
    else this.#game.enter(this.#view.board.selected, digit);
    this.#hint.dismiss();
  }

  #erase() {
    this.#game.erase(this.#view.board.selected);
    this.#hint.dismiss();
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    const [cell] = this.#game[direction]();
    this.#hint.dismiss();
    this.#view.board.select(cell);
  }

  #togglePencil() {
    this.#pencil = !this.#pencil;
    byId("pencil").setAttribute("aria-pressed", String(this.#pencil));
    byId("play-keypad").classList.toggle("pencil", this.#pencil);
  }

  #fillNotes() {
    const game = this.#game;
    this.#task.run(async (signal) => {
      game.fillNotes((await ask("sudoku/candidates", game.request(), signal)).candidates);
      this.#hint.dismiss();
    });
  }

  #restart() {
    const game = this.#game;
    if (this.#solved) game.seconds = game.hints = 0;
    game.setPosition(game.puzzle.givens, game.puzzle.marks);
    this.#hint.dismiss();
  }

  #tick() {
    if (document.hidden || this.#solved || document.querySelector("dialog[open]")) return;
    byId("clock").textContent = formatTime(++this.#game.seconds);
  }

  #update() {
    this.#save();
    this.#draw();
    if (this.#solved) byId("won").scrollIntoView({ block: "nearest" });
  }

  #save() {
    const game = this.#game;
    const untouched = game.past.length + game.future.length + game.hints === 0;
    if (untouched || saveGame(game, this.#solved) || this.#warned) return;
    this.#warned = true;
    toast(t("play.unsaved"));
  }

  #draw() {
    const { digits, puzzle, past, future, seconds, hints } = this.#game;
    this.#view.board.draw({ givens: puzzle.givens, digits, writable: !this.#solved, ...this.#hint.scene(this.#game) });
    this.#keypad.draw(puzzle.shape.size, digits);
    setAvailable(byId("undo"), past.length > 0);
    setAvailable(byId("redo"), future.length > 0);
    byId("clock").textContent = formatTime(seconds);
    byId("won").hidden = !this.#solved;
    byId("won-text").textContent = t(hints ? "play.withHints" : "play.withoutHints", {
      time: formatTime(seconds),
      count: hints,
    });
  }
}
