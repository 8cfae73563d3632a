/**
 * What a cell holds. Notes are symbols in order, such as "159".
 * @typedef {{cell: number, digit: number, notes: string}} Change
 * @typedef {Change[]} Move
 */

/** What someone has written on a grid, with its history. */
export class Sheet {
  /** @type {Move[]} the moves that lead back, the latest last */
  past = [];
  /** @type {Move[]} */
  future = [];

  /**
   * @param {number[]} digits
   * @param {string[]} notes
   */
  constructor(digits, notes) {
    this.digits = [...digits];
    this.notes = digits.map((_, cell) => notes[cell] ?? "");
  }

  /**
   * Makes the changes as one move. What a change leaves out stays as it is.
   * @param {(Partial<Change> & {cell: number})[]} changes
   */
  write(changes) {
    const move = changes
      .map((change) => ({ ...this.#at(change.cell), ...change }))
      .filter(({ cell, digit, notes }) => digit !== this.digits[cell] || notes !== this.notes[cell]);
    if (move.length === 0) return;
    this.past.push(this.#apply(move));
    this.future = [];
  }

  /** Returns the cells that it changed. */
  undo() {
    return this.#travel(this.past, this.future);
  }

  redo() {
    return this.#travel(this.future, this.past);
  }

  /**
   * @param {Move[]} from
   * @param {Move[]} to
   */
  #travel(from, to) {
    const move = from.pop();
    if (move) to.push(this.#apply(move));
    return move?.map(({ cell }) => cell) ?? [];
  }

  /** @param {number} cell */
  #at(cell) {
    return { cell, digit: this.digits[cell], notes: this.notes[cell] };
  }

  /**
   * Returns the move that undoes this one.
   * @param {Move} move
   */
  #apply(move) {
    const inverse = move.map(({ cell }) => this.#at(cell));
    for (const { cell, digit, notes } of move) {
      this.digits[cell] = digit;
      this.notes[cell] = notes;
    }
    return inverse;
  }
}
