// Chooses how many columns and rows of characters a window gets.

/** The game's narrow layout, in which a cell of a board is 4 columns wide. */
const UPRIGHT = { columns: 43, rows: 37 };
/** The least for two boards side by side, and the least for their larger art. */
const SIDE_BY_SIDE = { columns: 80, rows: 24 };
const ROOMY = { columns: 120, rows: 30 };
/** The most that a server draws. */
const LARGEST = { columns: 250, rows: 80 };

/** These are in CSS pixels. */
const WIDEST_UPRIGHT = 900;
const LEAST_ROOMY_COLUMN = 8;
const WIDEST_COLUMN = 11;

/** A character is best twice as tall as it is wide, and may be squeezed to this. */
const LEAST_TALLNESS = 1.55;

/**
 * @param {number} width
 * @param {number} height
 * @returns {import("./connection.js").Size}
 */
export function gridFor(width, height) {
  const isUpright = width < height && width <= WIDEST_UPRIGHT;
  const roomyColumn = Math.min(width / ROOMY.columns, height / ROOMY.rows / 2);
  let wanted = SIDE_BY_SIDE;
  if (isUpright) {
    wanted = UPRIGHT;
  } else if (roomyColumn >= LEAST_ROOMY_COLUMN) {
    wanted = ROOMY;
  }
  const tallestRow = height / wanted.rows;
  let column = Math.min(width / wanted.columns, tallestRow / LEAST_TALLNESS);
  if (wanted === ROOMY) {
    column = Math.min(roomyColumn, WIDEST_COLUMN);
  }
  const row = Math.min(2 * column, tallestRow);
  return {
    columns: clamp(Math.round(width / column), wanted.columns, LARGEST.columns),
    rows: clamp(Math.round(height / row), wanted.rows, LARGEST.rows),
  };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value || least, least), most);
}
