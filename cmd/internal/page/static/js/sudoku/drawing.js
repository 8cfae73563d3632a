// The lines of a Sudoku board: walls, outlines of houses and the arrows of chains. A cell is one unit wide.

import { range, svg } from "../dom.js";

/** @import { Candidate, Link } from "../types.js" */
/** @import { Highlights } from "./highlights.js" */
/** @import { Shape } from "./puzzle.js" */

/** The share of a cell that its notes leave free on each side. sudoku-board.css agrees. */
const NOTE_MARGIN = 0.05;

/**
 * A cell's notes stand in a small grid.
 * @param {number} size
 */
export function noteGrid(size) {
  const columns = Math.ceil(Math.sqrt(size));
  return { columns, rows: Math.ceil(size / columns) };
}

/** @param {Shape} shape */
export function drawWalls({ size, houses, diagonal }) {
  const thin = range(1, size - 1).map((at) => `M${at} 0V${size}M0 ${at}H${size}`);
  const regions = houses.filter(({ kind }) => kind === "box" || kind === "region");
  return [
    svg("path", { class: "thin", d: thin.join("") }),
    svg("path", { class: "diagonals", d: diagonal ? `M0 0L${size} ${size}M0 ${size}L${size} 0` : "" }),
    svg("path", { class: "walls", d: regions.map(({ cells }) => outline(cells, size)).join("") }),
  ];
}

/** @param {Highlights} highlights */
export function drawHighlights({ houses, links, size }) {
  return [
    ...houses.map(({ cells, cover }) =>
      svg("path", { class: cover ? "house cover" : "house", d: outline(cells, size) }),
    ),
    ...links.map((link) => arrow(link, size)),
  ];
}

/**
 * The edges of the cells that face outwards.
 * @param {number[]} cells
 * @param {number} size
 */
function outline(cells, size) {
  const inside = new Set(cells);
  return cells
    .flatMap((cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)];
      return [
        !inside.has(cell - size) && `M${x} ${y}h1`,
        !inside.has(cell + size) && `M${x} ${y + 1}h1`,
        (x === 0 || !inside.has(cell - 1)) && `M${x} ${y}v1`,
        (x === size - 1 || !inside.has(cell + 1)) && `M${x + 1} ${y}v1`,
      ];
    })
    .filter(Boolean)
    .join("");
}

/**
 * @param {Candidate} candidate
 * @param {number} size
 */
function centreOf({ row, col, digit }, size) {
  const { columns, rows } = noteGrid(size);
  const inner = 1 - 2 * NOTE_MARGIN;
  return {
    x: col - 1 + NOTE_MARGIN + (inner * (((digit - 1) % columns) + 0.5)) / columns,
    y: row - 1 + NOTE_MARGIN + (inner * (Math.floor((digit - 1) / columns) + 0.5)) / rows,
  };
}

/**
 * An arrow bows a little, so that it passes between the notes and two along one line stay apart.
 * @param {Link} link
 * @param {number} size
 */
function arrow(link, size) {
  const [from, to] = [centreOf(link.from, size), centreOf(link.to, size)];
  const radius = 0.46 / noteGrid(size).columns;
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const normal = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const inwards = normal.x * (size / 2 - middle.x) + normal.y * (size / 2 - middle.y) < 0 ? -1 : 1;
  const bow = inwards * (length < 1 ? 2.4 * radius : Math.min(0.6, 0.2 + length / 12));
  const control = { x: middle.x + normal.x * bow, y: middle.y + normal.y * bow };
  /** @type {(point: {x: number, y: number}, distance: number, turn?: number) => string} */
  const towardsControl = (point, distance, turn = 0) => {
    const angle = Math.atan2(control.y - point.y, control.x - point.x) + turn;
    return `${point.x + distance * Math.cos(angle)} ${point.y + distance * Math.sin(angle)}`;
  };
  const head = [
    towardsControl(to, radius),
    towardsControl(to, 2 * radius, 0.22),
    towardsControl(to, 2 * radius, -0.22),
  ];
  return svg(
    "g",
    { class: link.strong ? "arrow strong" : "arrow weak" },
    svg("path", {
      d: `M${towardsControl(from, radius)}Q${control.x} ${control.y} ${towardsControl(to, 1.6 * radius)}`,
    }),
    svg("polygon", { points: head.join(" ") }),
  );
}
