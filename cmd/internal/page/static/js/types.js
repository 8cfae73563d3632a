// The parts of the API's answers that the page reads. openapi.json describes them in full.

/**
 * @typedef {{row: number, col: number}} Place
 * @typedef {Place & {digit: number}} Candidate
 * @typedef {{kind: string, number: number}} HouseName
 * @typedef {HouseName & {cells: number[]}} House
 * @typedef {"easy" | "medium" | "hard" | "expert" | "extreme"} Level
 * @typedef {"brute-force" | "backtrack" | "singles" | "subsets" | "guess" | "logic"} Method
 * @typedef {"unique" | "multiple" | "none" | "invalid"} Status
 * @typedef {{technique: string, name: string, can_order: boolean}} TechniqueInfo
 * @typedef {{from: Candidate & {on: boolean}, to: Candidate & {on: boolean}, strong: boolean}} Link
 * @typedef {(Place & {digit?: number, candidates?: string})[]} Frame
 */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} name
 * @property {string} text
 * @property {Candidate[]} place
 * @property {Candidate[]} eliminate
 * @property {Candidate[]} [erase]
 * @property {Candidate[]} [restore]
 * @property {number} [level]
 * @property {number} [undo]
 * @property {number[]} digits
 * @property {Place[]} cells
 * @property {HouseName[]} houses
 * @property {HouseName[]} [cover]
 * @property {HouseName[]} [area]
 * @property {Candidate[]} [fins]
 * @property {Candidate[][]} [groups]
 * @property {Link[]} links
 */

/**
 * @typedef {object} ReadPuzzle
 * @property {string} puzzle
 * @property {number} size
 * @property {House[]} houses
 * @property {string} givens
 * @property {string[]} [marks]
 * @property {{entries: string, marks?: string[]}} [progress]
 */

/**
 * @typedef {object} Diagnosis
 * @property {Status} status
 * @property {string} count
 * @property {boolean} [at_least]
 * @property {string} [solution]
 * @property {string} [other]
 * @property {boolean} [minimal]
 * @property {Place[]} [spare]
 * @property {Place[]} [clashes]
 * @property {Place[]} [conflict]
 * @property {Place[]} [differences]
 * @property {(Candidate & {removable?: boolean})[]} [repairs]
 * @property {Candidate[]} [additions]
 */

/**
 * @typedef {object} Rating
 * @property {Level} level
 * @property {number} er
 * @property {number} ep
 * @property {number} ed
 * @property {number} effort
 * @property {{technique: string, count: number}[]} techniques
 */

/**
 * @typedef {object} MethodRun
 * @property {Method} method
 * @property {"solved" | "stuck" | "limit" | "refused" | "timeout"} outcome
 * @property {number} placements
 * @property {number} guesses
 * @property {number} deepest_level
 * @property {number} nanoseconds
 */

/**
 * @typedef {"column" | "sum" | "difference"} QueensArray
 * @typedef {object} QueensEvent
 * @property {"start" | "reject" | "place" | "back" | "solution" | "total" | "end"} kind
 * @property {string} text
 * @property {number} [row]
 * @property {number} [col]
 * @property {Record<QueensArray, number>} [index]
 * @property {(Place & {array: QueensArray})[]} [rejected_by]
 */

/**
 * @typedef {{steps: Step[], text?: string}} Advice
 * @typedef {{steps: Step[], frames: Frame[], text: string, omitted?: number}} Explanation
 * @typedef {{
 *   "sudoku/read": {puzzles: ReadPuzzle[], faults: {line: number, cause: string}[], more?: boolean},
 *   "sudoku/solve": {status: Status, solution?: string},
 *   "sudoku/check": Diagnosis,
 *   "sudoku/candidates": {candidates: string[]},
 *   "sudoku/rate": Rating,
 *   "sudoku/hint": Advice,
 *   "sudoku/explain": Explanation,
 *   "sudoku/compare": {methods: MethodRun[]},
 *   "sudoku/generate": {puzzles: {puzzle: string}[], missing?: number},
 *   "queens/solve": {solution?: number[]},
 *   "queens/count": {count: string},
 *   "queens/list": {solutions: number[][], more?: boolean},
 *   "queens/explain": {events: QueensEvent[]},
 * }} Answers
 */

export {};
