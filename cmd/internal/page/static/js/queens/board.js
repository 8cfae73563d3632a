import { icon, svg } from "../dom.js";
import { Grid, placeOf } from "../grid.js";
import { list, t } from "../i18n.js";
import { inLine } from "./position.js";

/** @import { Position } from "./position.js" */

/**
 * What is shown besides the visitor's own pieces.
 * @typedef {object} Scene
 * @property {number[]} [found] the queens of a search or a solution
 * @property {number[][]} [attacks] pairs of squares to join with a line
 * @property {{square: number, kind: "reject" | "place" | "back"}} [focus] the square that the search is at
 */

export class QueensBoard extends Grid {
  /** @type {string[]} */
  #drawn = [];

  /** @param {number} n */
  setN(n) {
    this.#drawn = [];
    this.resize(n, t("board.queens", { n }));
  }

  /**
   * @param {Position} position
   * @param {Scene} [scene]
   */
  draw(position, { found = [], attacks = position.clashes(), focus } = {}) {
    const { n, queens: own, blocked } = position;
    const queens = [...own, ...found];
    const attackers = new Set(attacks.flat());
    /** @param {number} square */
    const contentOf = (square) => {
      if (own.has(square)) return "queen";
      if (blocked.has(square)) return "blocked";
      if (found.includes(square)) return "found";
      return queens.length < n && queens.some((queen) => inLine(queen, square, n)) ? "attacked" : "free";
    };
    this.cells.forEach((element, square) => {
      const place = placeOf(square, n);
      const content = contentOf(square);
      const holdsQueen = content === "queen" || content === "found";
      const attacking = holdsQueen && attackers.has(square) ? "attacking" : undefined;
      const state = focus?.square === square ? focus.kind : attacking;
      const classes = [content, state, (place.row + place.col) % 2 && "dark"].filter(Boolean).join(" ");
      if (classes === this.#drawn[square]) return;
      this.#drawn[square] = element.className = classes;
      element.replaceChildren(...(holdsQueen || state ? [icon(state === "reject" ? "close" : "queen")] : []));
      const words = [t("cell.place", place), t(`square.${content}`), state && t(`square.${state}`)];
      element.setAttribute("aria-label", list(words));
    });
    this.overlay.replaceChildren(...attacks.map(([from, to]) => attackLine(from, to, n)));
  }
}

/**
 * A line that stops short of the pieces at its ends.
 * @param {number} from
 * @param {number} to
 * @param {number} n
 */
function attackLine(from, to, n) {
  const [a, b] = [placeOf(from, n), placeOf(to, n)];
  const [dx, dy] = [0.36 * Math.sign(b.col - a.col), 0.36 * Math.sign(b.row - a.row)];
  return svg("path", {
    class: "attack",
    d: `M${a.col - 0.5 + dx} ${a.row - 0.5 + dy}L${b.col - 0.5 - dx} ${b.row - 0.5 - dy}`,
  });
}
