import { ask } from "../api.js";
import { byId, html, onClick, setAvailable } from "../dom.js";
import { cellAt } from "../grid.js";
import { language, t } from "../i18n.js";
import { Player } from "../player.js";
import { Task } from "../task.js";
import { drawArrays } from "./arrays.js";

/** @import { Params } from "../address.js" */
/** @import { QueensEvent } from "../types.js" */
/** @import { QueensView } from "./view.js" */

/** The Backtracking tab, which plays the server's trace of the textbook search. */
export class SearchPanel {
  #view;
  /** @type {QueensEvent[]} */
  #events = [];
  #wantedStep = 0;
  #task = new Task("search-status");
  #player = new Player(byId("search-player"), {
    show: (index) => this.#draw(index),
    onRest: () => this.#view.updateAddress(),
    caption: byId("search-text"),
    speed: 3,
  });

  /** @param {QueensView} view */
  constructor(view) {
    this.#view = view;
    onClick("next-solution", () => this.#nextSolution() > 0 && this.#player.seek(this.#nextSolution()));
  }

  /** @param {Params} params */
  enter(params) {
    this.#events = [];
    this.#wantedStep = Number(params.step) || 0;
    this.#player.load(0, 0);
    if (this.#view.objection()) return;
    this.#task.run(async (signal) => {
      const { events } = await ask("queens/explain", this.#view.position.request(), signal);
      this.#events = events;
      this.#player.load(events.length - 1, this.#wantedStep);
    });
  }

  leave() {
    this.#player.stop();
    this.#task.cancel();
  }

  params() {
    return { step: String(this.#events.length ? this.#player.index : this.#wantedStep) };
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    return this.#player.onKey(event);
  }

  #nextSolution() {
    return this.#events.findIndex(({ kind }, index) => kind === "solution" && index > this.#player.index);
  }

  /** @param {number} index */
  #draw(index) {
    const { board, position } = this.#view;
    /** @param {{row?: number, col?: number}} place */
    const squareOf = ({ row = 0, col = 0 }) => cellAt({ row, col }, position.n);
    const found = [];
    const tally = { place: 0, reject: 0, back: 0, solution: 0 };
    for (const past of this.#events.slice(0, index + 1)) {
      if (past.kind === "place") found.push(squareOf(past));
      if (past.kind === "back") found.pop();
      if (past.kind in tally) tally[/** @type {keyof typeof tally} */ (past.kind)]++;
    }
    const event = this.#events.at(index);
    const atSquare = event?.kind === "reject" || event?.kind === "place" || event?.kind === "back";
    board.draw(position, {
      found,
      focus: atSquare
        ? { square: squareOf(event), kind: /** @type {"reject" | "place" | "back"} */ (event.kind) }
        : undefined,
      attacks: event && (event.rejected_by ?? []).map((queen) => [squareOf(queen), squareOf(event)]),
    });
    byId("arrays").replaceChildren(...drawArrays(position.n, [...position.queens, ...found], event));
    byId("search-text").textContent = event?.text ?? this.#view.objection();
    byId("tally").replaceChildren(
      ...Object.entries(tally).map(([kind, count]) =>
        html(
          "div",
          {},
          html("dt", {}, t(`tally.${/** @type {keyof typeof tally} */ (kind)}`)),
          html("dd", {}, count.toLocaleString(language)),
        ),
      ),
    );
    setAvailable(byId("next-solution"), this.#nextSolution() > 0);
  }
}
