// Blocks and lines as exact rectangles. A font's would leave seams between the cells.

/** @typedef {{left: number, top: number, width: number, height: number}} Box In device pixels. */

/** Each fills one more eighth of its cell, from the bottom. */
const RISING_BLOCKS = "▁▂▃▄▅▆▇█";
/** Each is laid over its cell with one more quarter of the ink. */
const SHADES = "░▒▓";

/**
 * The left, top, right and bottom of the part that each fills, as shares of the cell.
 * @type {Record<string, number[] | undefined>}
 */
const HALF_BLOCKS = { "▀": [0, 0, 1, 0.5], "▌": [0, 0, 0.5, 1], "▐": [0.5, 0, 1, 1] };

/** The lines that reach each edge from the middle. */
const ARMS = {
  left: "─━┐┓╮┘┛╯",
  right: "─━┌┏╭└┗╰",
  up: "│┃└┗╰┘┛╯",
  down: "│┃┌┏╭┐┓╮",
};
const HEAVY_LINES = "━┃┏┓┗┛";
const LINES = new Set(Object.values(ARMS).join(""));

/**
 * Paints in the context's fill style.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Box} box
 * @returns {boolean} Whether the text was a block or a line.
 */
export function paintShape(context, text, box) {
  const half = HALF_BLOCKS[text];
  if (half) {
    fillPart(context, box, half);
  } else if (RISING_BLOCKS.includes(text)) {
    fillPart(context, box, [0, (7 - RISING_BLOCKS.indexOf(text)) / 8, 1, 1]);
  } else if (SHADES.includes(text)) {
    context.globalAlpha = (SHADES.indexOf(text) + 1) / 4;
    fillPart(context, box, [0, 0, 1, 1]);
    context.globalAlpha = 1;
  } else if (LINES.has(text)) {
    paintLine(context, text, box);
  } else {
    return false;
  }
  return true;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {number[]} shares
 */
function fillPart(context, box, [left, top, right, bottom]) {
  const x = Math.round(box.width * left);
  const y = Math.round(box.height * top);
  const width = Math.round(box.width * right) - x;
  const height = Math.round(box.height * bottom) - y;
  context.fillRect(box.left + x, box.top + y, width, height);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Box} box
 */
function paintLine(context, text, { left, top, width, height }) {
  const weight = HEAVY_LINES.includes(text) ? 2 : 1;
  const thickness = weight * Math.max(1, Math.round(devicePixelRatio));
  const x = Math.floor((width - thickness) / 2);
  const y = Math.floor((height - thickness) / 2);
  if (ARMS.left.includes(text)) {
    context.fillRect(left, top + y, x + thickness, thickness);
  }
  if (ARMS.right.includes(text)) {
    context.fillRect(left + x, top + y, width - x, thickness);
  }
  if (ARMS.up.includes(text)) {
    context.fillRect(left + x, top, thickness, y + thickness);
  }
  if (ARMS.down.includes(text)) {
    context.fillRect(left + x, top + y, thickness, height - y);
  }
}
