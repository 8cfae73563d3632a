// The map of a solution that stands beside the board: its key steps, or its tree of guesses.

import { button, html } from "../dom.js";
import { t } from "../i18n.js";
import { levelClass } from "./board.js";
import { symbolOf } from "./puzzle.js";

/** @import { Step } from "../types.js" */

/** Keeps the page quick when a search makes thousands of guesses. */
const MOST_NODES = 500;

export class Outline {
  #root;
  #seek;
  /** @type {{index: number, until: number, element: HTMLElement}[]} in the order of the steps */
  #nodes = [];

  /**
   * @param {HTMLElement} root
   * @param {(step: number) => void} seek
   */
  constructor(root, seek) {
    this.#root = root;
    this.#seek = seek;
  }

  clear() {
    this.#nodes = [];
    this.#root.replaceChildren();
  }

  /**
   * Lists the steps that are more than singles.
   * @param {Step[]} steps
   */
  showKeySteps(steps) {
    const items = [...steps.entries()]
      .filter(([, step]) => step.family !== "single")
      .slice(0, MOST_NODES)
      .map(([index, step]) =>
        html("li", {}, this.#node(index, index + 1, "", html("small", {}, String(index + 1)), step.name)),
      );
    if (items.length) this.#root.append(html("h3", {}, t("learn.keySteps")), html("ol", { class: "chips" }, ...items));
  }

  /**
   * Nests each guess under the one that was in force, and marks those that were taken back.
   * @param {Step[]} steps
   * @param {boolean} complete the steps run to the solution
   */
  showGuesses(steps, complete) {
    const takenBackAt = new Map(steps.map((step, index) => [step.undo, index]));
    const guesses = [...steps.entries()].filter(([, step]) => step.technique === "guess");
    const lists = [html("ul", { class: "tree" })];
    for (const [index, { level = 1, place }] of guesses.slice(0, MOST_NODES)) {
      const [{ row, col, digit }] = place;
      const end = takenBackAt.get(index);
      const node = this.#node(
        index,
        end ?? Infinity,
        levelClass(level),
        html("small", {}, t("learn.level", { level })),
        `r${row}c${col} = ${symbolOf(digit)}`,
      );
      if (end || complete) node.append(html("small", {}, t(end ? "learn.wrong" : "learn.right")));
      lists[level] = html("ul");
      lists[level - 1].append(html("li", {}, node, lists[level]));
    }
    this.#root.append(
      html("h3", {}, t("learn.tree")),
      guesses.length ? lists[0] : html("p", { class: "muted" }, t("learn.noGuess")),
    );
    if (guesses.length > MOST_NODES)
      this.#root.append(html("p", { class: "muted" }, t("learn.moreGuesses", { count: guesses.length - MOST_NODES })));
  }

  /**
   * Marks the nodes that are in force at a step, and scrolls the last of them into view.
   * @param {number} step
   */
  point(step) {
    const inForce = this.#nodes
      .filter(({ index, until }) => index <= step && step < until)
      .map(({ element }) => element);
    for (const { element } of this.#nodes) element.setAttribute("aria-current", String(inForce.includes(element)));
    const [list, last] = [this.#root.children[1], inForce.at(-1)];
    // scrollIntoView would move the page too, and on a phone take the board out of sight.
    if (
      last &&
      (last.offsetTop < list.scrollTop || last.offsetTop + last.offsetHeight > list.scrollTop + list.clientHeight)
    ) {
      list.scrollTop = last.offsetTop - list.clientHeight / 2;
    }
  }

  /**
   * @param {number} index
   * @param {number} until
   * @param {string} className
   * @param {(Node | string)[]} content
   */
  #node(index, until, className, ...content) {
    const element = button({ class: className }, () => this.#seek(index), ...content);
    this.#nodes.push({ index, until, element });
    return element;
  }
}
