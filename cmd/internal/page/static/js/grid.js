import { html, range, svg } from "./dom.js";

/**
 * A square of cells as an ARIA grid: one stop for the Tab key, and arrow keys inside. A drawing lies over it, in
 * which a cell is one unit wide.
 */
export class Grid {
  #root;
  size = 0;
  selected = 0;
  /** @type {HTMLElement[]} */
  cells = [];
  overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  /** @type {(cell: number) => void} */
  onSelect = () => {};
  /** @type {(cell: number) => void} */
  onClick = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.addEventListener("keydown", (event) => this.onArrow(event));
    root.addEventListener("focusin", (event) => this.select(this.cellOf(event)));
    root.addEventListener("click", (event) => {
      const cell = this.cellOf(event);
      if (cell < 0) return;
      this.select(cell);
      this.onClick(cell);
    });
  }

  /**
   * Returns -1 if the event is not for a cell.
   * @param {Event} event
   */
  cellOf({ target }) {
    return this.cells.findIndex((cell) => target instanceof Node && cell.contains(target));
  }

  /**
   * @param {number} size
   * @param {string} label
   */
  resize(size, label) {
    if (size !== this.size) {
      this.size = size;
      this.selected = 0;
      this.cells = range(0, size * size - 1).map((cell) =>
        html("div", { role: "gridcell", tabindex: cell ? -1 : 0, "aria-selected": String(!cell) }),
      );
      const rows = range(0, size - 1).map((row) =>
        html("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
      );
      this.overlay.setAttribute("viewBox", `0 0 ${size} ${size}`);
      this.#root.style.setProperty("--size", String(size));
      this.#root.replaceChildren(
        html("div", { role: "grid" }, ...rows),
        this.overlay,
        ruler("columns", size),
        ruler("rows", size),
      );
    }
    this.#root.firstElementChild?.setAttribute("aria-label", label);
  }

  /** @param {number} cell */
  select(cell) {
    if (cell === this.selected || !this.cells[cell]) return;
    for (const at of [this.selected, cell]) {
      this.cells[at].tabIndex = at === cell ? 0 : -1;
      this.cells[at].setAttribute("aria-selected", String(at === cell));
    }
    this.selected = cell;
    if (this.#root.contains(document.activeElement)) this.focus();
    this.onSelect(cell);
  }

  focus() {
    this.cells[this.selected]?.focus({ preventScroll: true });
  }

  /**
   * Moves the selection, and brings the focus to it.
   * @param {KeyboardEvent} event
   */
  onArrow(event) {
    const { size, selected } = this;
    const [rowStart, column, all] = [selected - (selected % size), selected % size, size * size];
    const to = {
      ArrowLeft: rowStart + ((column + size - 1) % size),
      ArrowRight: rowStart + ((column + 1) % size),
      ArrowUp: (selected + all - size) % all,
      ArrowDown: (selected + size) % all,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? all - 1 : rowStart + size - 1,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.select(to);
    this.focus();
  }
}

/**
 * Numbers the rows or the columns, since the sentences speak of r4c7.
 * @param {string} side
 * @param {number} size
 */
function ruler(side, size) {
  return html(
    "div",
    { class: `ruler ${side}`, "aria-hidden": "true" },
    ...range(1, size).map((n) => html("span", {}, String(n))),
  );
}

/**
 * @param {number} cell
 * @param {number} size
 */
export function placeOf(cell, size) {
  return { row: Math.floor(cell / size) + 1, col: (cell % size) + 1 };
}

/**
 * @param {{row: number, col: number}} place
 * @param {number} size
 */
export function cellAt({ row, col }, size) {
  return (row - 1) * size + col - 1;
}

/**
 * Names a cell as in "r4c7".
 * @param {number} cell
 * @param {number} size
 */
export function cellName(cell, size) {
  const { row, col } = placeOf(cell, size);
  return `r${row}c${col}`;
}

/**
 * The cells that a text names, less any that are off the grid.
 * @param {string} names
 * @param {number} size
 */
export function cellsNamed(names, size) {
  return [...names.matchAll(/r(\d+)c(\d+)/g)]
    .map((match) => ({ row: Number(match[1]), col: Number(match[2]) }))
    .filter(({ row, col }) => Math.min(row, col) >= 1 && Math.max(row, col) <= size)
    .map((place) => cellAt(place, size));
}
