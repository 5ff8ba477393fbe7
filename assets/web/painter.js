// Paints the server's cells on the canvas. src/server/web/painter.rs has the layout of a frame.

import { paintShape } from "./glyphs.js";

/**
 * @typedef {{ink: string, paper: string, style: number, text: string}} Cell
 * @typedef {{x: number, y: number}} Position
 */

const HEADER_BYTES = 5;
const CELL_BYTES = 10;
const BOLD = 1;
const UNDERLINED = 2;
const WIDE = 4;
const FONTS = 'ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, monospace';
/** The width of a monospaced letter, and the most of a row that it should take, for its font size. */
const LETTER_WIDTH = 0.6;
const LETTER_HEIGHT = 1.12;

const decoder = new TextDecoder();

export class Painter {
  #canvas;
  #context;
  #columns = 1;
  #rows = 1;
  /** @type {(Cell | undefined)[]} */
  #cells = [];
  #font = "";
  /**
   * Where text is being typed, if it is.
   * @type {Position | null}
   */
  caret = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d");
    if (!context) {
      throw new Error("this browser cannot draw on a canvas");
    }
    this.#canvas = canvas;
    this.#context = context;
  }

  /** Gives the canvas one pixel for each of the device's, and paints it all again. */
  fitWindow() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#context.textAlign = "center";
    this.#context.textBaseline = "middle";
    this.#font = "";
    this.#cells.forEach((_, index) => this.#paintCell(index));
  }

  /** @param {Uint8Array} frame */
  show(frame) {
    const [columns, rows, x, y, isTyping] = frame;
    if (columns !== this.#columns || rows !== this.#rows) {
      this.#columns = columns;
      this.#rows = rows;
      this.#cells = [];
    }
    const changed = this.#readCells(frame);
    const oldCaret = this.caret;
    this.caret = isTyping ? { x, y } : null;
    for (const caret of [oldCaret, this.caret]) {
      if (caret) {
        changed.push(caret.y * columns + caret.x);
      }
    }
    for (const index of changed) {
      this.#paintCell(index);
    }
  }

  /**
   * @param {MouseEvent} event
   * @returns {Position} The cell that is nearest to it.
   */
  cellAt(event) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - left) / width) * this.#columns);
    const y = Math.floor(((event.clientY - top) / height) * this.#rows);
    return {
      x: Math.min(Math.max(x, 0), this.#columns - 1),
      y: Math.min(Math.max(y, 0), this.#rows - 1),
    };
  }

  /**
   * @param {Uint8Array} frame
   * @returns {number[]} The indices of the cells that it has.
   */
  #readCells(frame) {
    const changed = [];
    let start = HEADER_BYTES;
    while (start < frame.length) {
      const fields = frame.subarray(start, start + CELL_BYTES);
      const end = start + CELL_BYTES + fields[9];
      const index = fields[1] * this.#columns + fields[0];
      this.#cells[index] = {
        ink: `rgb(${fields[2]} ${fields[3]} ${fields[4]})`,
        paper: `rgb(${fields[5]} ${fields[6]} ${fields[7]})`,
        style: fields[8],
        text: decoder.decode(frame.subarray(start + CELL_BYTES, end)) || " ",
      };
      changed.push(index);
      start = end;
    }
    return changed;
  }

  /**
   * Neighbours share their edges, and each edge is a whole pixel, so there is no seam.
   * @param {Position} position
   * @param {number} columns
   * @returns {import("./glyphs.js").Box}
   */
  #boxAt({ x, y }, columns) {
    const columnWidth = this.#canvas.width / this.#columns;
    const rowHeight = this.#canvas.height / this.#rows;
    const left = Math.round(x * columnWidth);
    const top = Math.round(y * rowHeight);
    const width = Math.round((x + columns) * columnWidth) - left;
    const height = Math.round((y + 1) * rowHeight) - top;
    return { left, top, width, height };
  }

  /** @param {number} index */
  #paintCell(index) {
    const cell = this.#cells[index];
    const isUnderAWideOne = (this.#cells[index - 1]?.style ?? 0) & WIDE;
    if (!cell || isUnderAWideOne) {
      return;
    }
    const position = { x: index % this.#columns, y: Math.floor(index / this.#columns) };
    const box = this.#boxAt(position, cell.style & WIDE ? 2 : 1);
    const context = this.#context;
    context.fillStyle = cell.paper;
    context.fillRect(box.left, box.top, box.width, box.height);
    context.fillStyle = cell.ink;
    if (cell.text !== " " && !paintShape(context, cell.text, box)) {
      this.#paintText(cell, box);
    }
    const stroke = Math.ceil(box.height / 16);
    if (cell.style & UNDERLINED) {
      context.fillRect(box.left, box.top + box.height - stroke, box.width, stroke);
    }
    if (position.x === this.caret?.x && position.y === this.caret.y) {
      context.fillRect(box.left, box.top, stroke, box.height);
    }
  }

  /**
   * @param {Cell} cell
   * @param {import("./glyphs.js").Box} box
   */
  #paintText(cell, { left, top, width, height }) {
    const context = this.#context;
    const size = Math.min(
      this.#canvas.width / this.#columns / LETTER_WIDTH,
      this.#canvas.height / this.#rows / LETTER_HEIGHT,
    );
    const font = `${cell.style & BOLD ? "bold " : ""}${Math.floor(size)}px ${FONTS}`;
    if (font !== this.#font) {
      this.#font = font;
      context.font = font;
    }
    // What a letter left in the next cell would stay there after the letter had gone.
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    context.fillText(cell.text, left + width / 2, top + height / 2 + size / 16, width + 1);
    context.restore();
  }
}
