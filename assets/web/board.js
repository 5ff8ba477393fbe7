// A board: its drawing on a canvas, rulers round it, the sight over it, and a grid for a screen reader.

import { canvasOf } from "./drawings.js";
import { Gestures } from "./gestures.js";
import { html, patch } from "./html.js";
import { act, isSettled } from "./session.js";
import { Viewport, clamp } from "./viewport.js";
import { say } from "./wording.js";

/**
 * @import {Board, Cursor, Spot} from "./types.js"
 * @import {Point} from "./gestures.js"
 */

/** In CSS pixels: the room that a label of the rulers needs, and the least cell beside a puzzle's totals. */
const LABEL_ROOM = { row: 16, column: 21 };
const LEAST_CELL_WITH_TOTALS = 16;
/** In the screen's own pixels. */
const SHARP_CELL = 16;

let boardsMade = 0;

/**
 * @param {number} index
 * @param {boolean} isALetter
 * @returns {string}
 */
function labelOf(index, isALetter) {
  return isALetter ? String.fromCharCode("A".charCodeAt(0) + index) : String(index + 1);
}

/**
 * @param {number} length
 * @returns {number[]}
 */
function upTo(length) {
  return Array.from({ length }, (_, index) => index);
}

export class GameBoard extends HTMLElement {
  /** @type {Board | null} */
  #board = null;
  #viewport = new Viewport();
  #id = `board-${(boardsMade += 1)}`;
  /** @type {Cursor | null} Where the cursor will be once the server has answered. */
  #expected = null;
  /** The rows and columns from the corner of the cursor's box to the cell that it is held by. */
  #grip = { rows: 0, columns: 0 };
  #resizing = new ResizeObserver(() => this.#fit());
  #gestures = new Gestures(this, {
    spotAt: (point) => this.#spotAt(point),
    pansWithOneFinger: () => this.#viewport.isCutOff && this.#board?.handling !== "drag",
    send: (gesture, on) => this.#send(gesture, on),
    showAim: (on, isPress) => this.#showAim(on, isPress),
    move: (factor, about, right, down) => this.#move(factor, about, right, down),
  });
  /** @type {(() => void) | undefined} Called for a tap on a board that is small, or that takes no taps. */
  onswap;

  connectedCallback() {
    this.#resizing.observe(this);
    this.#fit();
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  /** @param {Board} board */
  set figure(board) {
    const hasCursorMoved = JSON.stringify(board.cursor) !== JSON.stringify(this.#board?.cursor);
    const isNew = this.#board === null;
    this.#board = board;
    patch(this, this.#parts(board));
    this.#fit();
    if (board.cursor && hasCursorMoved && !isNew && !this.#gestures.isPressed) {
      this.#viewport.reveal(board.cursor);
      this.#place();
    }
  }

  /** Shows the cursor where the server has it, unless the player is still ahead of the server. */
  showCursor() {
    if (isSettled() && !this.#gestures.isPressed) {
      this.#expected = null;
    }
    const cursor = this.#expected ?? this.#board?.cursor;
    const sight = this.#part(".sight");
    sight.hidden = !cursor;
    for (const [name, value] of Object.entries(cursor ?? {})) {
      sight.style.setProperty(`--at-${name}`, String(value));
    }
  }

  /**
   * Follows a pointer that has come down on a part of the picture outside the board, such as a ship in the dock.
   * @param {PointerEvent} event
   * @param {number} part
   */
  pressPart(event, part) {
    this.#gestures.press(event, { part });
  }

  /** @param {[number, number]} step The rows and columns that a key moves the cursor by. */
  expectStep([rows, columns]) {
    const cursor = this.#expected ?? this.#board?.cursor;
    if (cursor && ["aim", "drag"].includes(this.#board?.handling ?? "")) {
      this.#expect(cursor.row + rows, cursor.column + columns);
    }
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #expect(row, column) {
    const { rows = 1, columns = 1 } = this.#board?.cursor ?? {};
    this.#expected = {
      row: clamp(row, 0, (this.#board?.rows ?? 1) - rows),
      column: clamp(column, 0, (this.#board?.columns ?? 1) - columns),
      rows,
      columns,
    };
    this.showCursor();
  }

  /**
   * @param {Spot | null} on
   * @param {boolean} isPress
   */
  #showAim(on, isPress) {
    if (!on || "part" in on || !this.#takesPointer()) {
      this.#grip = isPress ? { rows: 0, columns: 0 } : this.#grip;
      this.#expected = null;
      this.showCursor();
      return;
    }
    if (isPress || !this.#gestures.isPressed) {
      const { row = 0, column = 0, rows = 0, columns = 0 } = this.#board?.cursor ?? {};
      const grip = { rows: on.row - row, columns: on.column - column };
      const isHeld = isPress && grip.rows >= 0 && grip.rows < rows && grip.columns >= 0 && grip.columns < columns;
      this.#grip = isHeld ? grip : { rows: 0, columns: 0 };
    }
    this.#expect(on.row - this.#grip.rows, on.column - this.#grip.columns);
  }

  /**
   * @param {string} gesture
   * @param {Spot | null} on
   */
  #send(gesture, on) {
    if (this.#takesPointer()) {
      act({ type: "pointer", gesture, on });
      this.showCursor();
    } else if (gesture === "release") {
      this.onswap?.();
    }
  }

  /**
   * @param {string} name Of a switch that the style sets.
   * @returns {boolean}
   */
  #isStyled(name) {
    return getComputedStyle(this).getPropertyValue(name).trim() === "1";
  }

  /** @returns {boolean} */
  #takesPointer() {
    return this.#board?.handling !== "nothing" && !this.#isStyled("--is-small");
  }

  /**
   * @param {Point} point
   * @returns {Spot | null}
   */
  #spotAt({ x, y }) {
    const board = this.#board;
    const sea = this.#part(".sea").getBoundingClientRect();
    const { cell, x: left, y: top } = this.#viewport;
    const row = Math.floor((y - sea.top + top) / cell);
    const column = Math.floor((x - sea.left + left) / cell);
    const isInARow = y >= sea.top && y < sea.bottom;
    const isInAColumn = x >= sea.left && x < sea.right;
    if (board && isInARow && isInAColumn) {
      return { is_first_sides: board.is_first_sides, row, column };
    }
    if (board?.totals.length && isInARow && x >= sea.right) {
      return { part: row };
    }
    return board?.totals.length && isInAColumn && y >= sea.bottom ? { part: board.rows + column } : null;
  }

  /**
   * @param {number} factor
   * @param {Point} about
   * @param {number} right
   * @param {number} down
   */
  #move(factor, about, right, down) {
    if (this.#isStyled("--can-zoom")) {
      const sea = this.#part(".sea").getBoundingClientRect();
      this.#viewport.zoomBy(factor, { x: about.x - sea.left, y: about.y - sea.top });
      this.#viewport.panBy(right, down);
      this.#place();
    }
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement}
   */
  #part(selector) {
    return this.querySelector(selector) ?? this;
  }

  #fit() {
    if (!this.#board || !this.isConnected) {
      return;
    }
    const frame = this.#part(".frame");
    const sea = this.#part(".sea");
    const room = {
      width: this.clientWidth - (frame.offsetWidth - sea.offsetWidth),
      height: this.clientHeight - this.#part("h2").offsetHeight - (frame.offsetHeight - sea.offsetHeight),
    };
    if (!this.#isStyled("--can-zoom")) {
      this.#viewport = new Viewport();
    }
    this.#viewport.fit(room, this.#board, this.#board.totals.length > 0 ? LEAST_CELL_WITH_TOTALS : 0);
    this.#place();
    this.showCursor();
  }

  #place() {
    const { cell, x, y, width, height } = this.#viewport;
    for (const [name, pixels] of Object.entries({ cell, x, y, width, height })) {
      this.#part(".frame").style.setProperty(`--${name}`, `${pixels}px`);
    }
    // In so few pixels, sharp edges would distort the art.
    this.#part("canvas").style.imageRendering = cell * devicePixelRatio < SHARP_CELL ? "auto" : "";
    // Where the labels would run together, only some are shown.
    for (const [axis, room] of Object.entries(LABEL_ROOM)) {
      const every = Math.ceil(room / cell);
      for (const [index, label] of this.querySelectorAll(`.ruler.${axis}s span`).entries()) {
        label.toggleAttribute("data-is-crowded", index % every !== 0);
      }
    }
  }

  /**
   * @param {Board} board
   * @returns {import("./html.js").Child[]}
   */
  #parts(board) {
    const { rows, columns, totals, cursor } = board;
    /** @type {(axis: string, labels: string[], lit: number | undefined) => import("./html.js").Html} */
    const ruler = (axis, labels, lit) => {
      const spans = labels.map((label, index) => html("span", { class: index === lit && "accent" }, label));
      return html("div", { class: `ruler ${axis}`, "aria-hidden": true }, html("div", {}, spans));
    };
    const waters = html("div", { class: "waters" }, canvasOf(board.drawing), this.#grid(board), html("i", { class: "sight" }));
    return [
      html("h2", { class: board.is_active && "accent" }, [board.title, ...board.details].join(" · ")),
      html(
        "div",
        { class: "frame" },
        ruler("columns", upTo(columns).map((it) => labelOf(it, board.has_letters_on_columns)), cursor?.column),
        ruler("rows", upTo(rows).map((it) => labelOf(it, !board.has_letters_on_columns)), cursor?.row),
        html("div", { class: "sea" }, waters, board.banner && html("p", { class: "banner" }, board.banner)),
        totals.length > 0 && [this.#totals(board, "rows", 0, rows), this.#totals(board, "columns", rows, columns)],
      ),
    ];
  }

  /**
   * A pointer passes through the cells to the canvas, so a click on one is a screen reader's.
   * @param {Spot} spot
   */
  #tapFromReader(spot) {
    act({ type: "pointer", gesture: "press", on: spot });
    act({ type: "pointer", gesture: "release", on: spot });
  }

  /**
   * @param {Board} board
   * @returns {import("./html.js").Html}
   */
  #grid(board) {
    const { columns, cursor, is_first_sides } = board;
    const lettering = new Map(board.lettering.map((it) => [it.cell, it]));
    /** @type {(row: number, column: number) => import("./html.js").Html} */
    const cell = (row, column) => {
      const index = row * columns + column;
      const [letter, number] = board.has_letters_on_columns ? [column, row] : [row, column];
      const written = lettering.get(index);
      return html("div", {
        role: "gridcell",
        id: `${this.#id}-${index}`,
        "aria-label": `${labelOf(letter, true)}${number + 1}, ${board.cells[index]}`,
        "data-text": written?.text,
        class: written?.is_best && "best",
        style: written && `color: ${written.colour}`,
        onclick: board.handling === "nothing" ? null : () => this.#tapFromReader({ is_first_sides, row, column }),
      });
    };
    const attributes = {
      role: "grid",
      "aria-label": board.title,
      tabindex: board.handling === "nothing" ? null : 0,
      "aria-activedescendant": cursor && `${this.#id}-${cursor.row * columns + cursor.column}`,
    };
    const rows = upTo(board.rows).map((row) => html("div", { role: "row" }, upTo(columns).map((it) => cell(row, it))));
    return html("div", attributes, rows);
  }

  /**
   * @param {Board} board
   * @param {string} axis
   * @param {number} first
   * @param {number} count
   * @returns {import("./html.js").Html}
   */
  #totals(board, axis, first, count) {
    const cells = board.totals.slice(first, first + count).map((total, index) => {
      const attributes = {
        role: "gridcell",
        class: total.colour,
        "aria-label": total.words,
        "aria-selected": total.has_cursor,
        onclick: () => this.#tapFromReader({ part: first + index }),
      };
      return html("span", attributes, total.text);
    });
    const name = axis === "rows" ? say("row-totals") : say("column-totals");
    const attributes = { class: `totals ${axis}`, role: "grid", "aria-label": name };
    return html("div", attributes, html("div", { role: "row" }, cells));
  }
}

customElements.define("game-board", GameBoard);

/** @returns {GameBoard[]} */
export function shownBoards() {
  return Array.from(document.querySelectorAll("game-board")).filter((it) => it instanceof GameBoard);
}

/**
 * @param {Board} board
 * @param {import("./html.js").Attributes} [more]
 * @returns {import("./html.js").Html}
 */
export function boardOf(board, more = {}) {
  const style = `--rows: ${board.rows}; --columns: ${board.columns}`;
  return html("game-board", { style, "data-handling": board.handling, ...more, figure: board });
}
