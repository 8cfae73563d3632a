import { ask } from "../api.js";
import { byId, html, isForForm, onClick } from "../dom.js";
import { t } from "../i18n.js";
import { Task } from "../task.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Answers, ReadPuzzle } from "../types.js" */
/** @import { SudokuView } from "./view.js" */

/** The server takes a body of 1 MiB, and Base64 adds a third. */
const MOST_BYTES = 750_000;
const MOST_FAULTS = 5;

/** Puzzles that are pasted, dropped or in a file. The server tells their format. */
export class OpenDialog {
  #view;
  #dialog = byId("open-dialog", HTMLDialogElement);
  #text = byId("open-text", HTMLTextAreaElement);
  #task = new Task("open-status");
  /** @type {ReadPuzzle[]} those of the last text that held several */
  collection = [];

  /** @param {SudokuView} view */
  constructor(view) {
    this.#view = view;
    const file = byId("open-file", HTMLInputElement);
    onClick("open", () => this.#dialog.showModal());
    onClick("open-choose", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.length) this.#read(file.files[0]);
      file.value = "";
    });
    byId("open-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#read(new Blob([this.#text.value]));
    });
    const inView = () => !byId("sudoku").hidden;
    document.addEventListener(
      "paste",
      (event) => inView() && !isForForm(event) && this.#receive(event, event.clipboardData),
    );
    document.addEventListener("dragover", (event) => inView() && event.preventDefault());
    document.addEventListener("drop", (event) => inView() && this.#receive(event, event.dataTransfer));
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    // A spreadsheet offers a picture of its cells as well, so text comes first.
    const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
    if (!text.trim() && !file) return;
    event.preventDefault();
    const useFile = file && (event.type === "drop" || !text.trim());
    this.#text.value = useFile ? "" : text.slice(0, MOST_BYTES);
    this.#read(useFile ? file : new Blob([text]));
  }

  /**
   * One sound puzzle goes straight to the board. For anything else the dialog shows what was found.
   * @param {Blob} content
   */
  #read(content) {
    for (const id of ["open-found", "open-faults", "open-list"]) byId(id).replaceChildren();
    if (content.size > MOST_BYTES) {
      this.#task.fail(t("open.tooLarge", { limit: MOST_BYTES / 1000 }));
      this.#reveal();
      return;
    }
    this.#task.run(async (signal) => {
      const found = await ask("sudoku/read", { file: await base64Of(content) }, signal).catch((error) => {
        if (!signal.aborted) this.#reveal();
        throw error;
      });
      if (found.puzzles.length === 1 && found.faults.length === 0) this.#choose(found.puzzles[0]);
      else this.#list(found);
    });
  }

  /** @param {Answers["sudoku/read"]} found */
  #list({ puzzles, faults, more }) {
    this.collection = puzzles;
    const summary = puzzles.length ? "open.found" : "open.nothing";
    byId("open-found").textContent = t(more && puzzles.length ? "open.foundFirst" : summary, { count: puzzles.length });
    const lines = faults.slice(0, MOST_FAULTS).map((fault) => t("open.fault", fault));
    if (faults.length > MOST_FAULTS) lines.push(t("open.moreFaults", { count: faults.length - MOST_FAULTS }));
    byId("open-faults").append(...lines.map((line) => html("li", {}, line)));
    byId("open-list").append(
      ...puzzles.map((read, i) => thumbnail(read.givens, [String(i + 1)], () => this.#choose(read))),
    );
    this.#reveal();
  }

  #reveal() {
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** @param {ReadPuzzle} read */
  #choose(read) {
    this.#dialog.close();
    this.#view.board.focus();
    this.#view.visit(read, {});
  }
}

/**
 * The bytes go as they are, since only the server can tell their encoding.
 * @param {Blob} content
 */
async function base64Of(content) {
  return btoa(Array.from(new Uint8Array(await content.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
