// Lists and tables. A long table is sent a part at a time, well ahead of the scrolling.

import { canvasOf } from "./drawings.js";
import { html } from "./html.js";
import { act } from "./session.js";
import { say } from "./wording.js";

/**
 * @import {List, Port, Row, Table, TableRow} from "./types.js"
 * @import {Attributes, Child, Html} from "./html.js"
 *
 * @typedef {object} RowUse How the rows of a page are used.
 * @property {boolean} selectsFirst
 * @property {(title: string) => void} openField
 */

/** The next part of a table is asked for within this many rows of its end, and is this many rows on. */
const ROWS_AHEAD = 45;
const ROWS_TO_MOVE = 50;

let askedFirstRow = -1;

/**
 * @param {{id: string, is_selected: boolean, opens_field?: boolean, label?: string}} row
 * @param {RowUse} use
 * @returns {Attributes}
 */
function rowAttributes(row, use) {
  const onclick = () => {
    const type = use.selectsFirst && !row.is_selected ? "select" : "choose";
    if (act({ type, row: row.id }) && row.opens_field) {
      use.openField(row.label ?? "");
    }
  };
  return { "data-row": row.id, "aria-current": row.is_selected, onclick };
}

/**
 * @param {Row} row
 * @param {boolean} isForward
 * @param {string} name
 * @param {string} text
 * @returns {Html}
 */
function stepButton(row, isForward, name, text) {
  const onclick = () => act({ type: "step", row: row.id, is_forward: isForward });
  // The arrow keys do the same, so Tab goes on to the next row.
  const attributes = { class: text ? "more" : `icon ${isForward ? "right" : "left"}`, tabindex: -1 };
  return html("button", { ...attributes, "aria-label": name, onclick }, text);
}

/**
 * @param {Row} row
 * @param {RowUse} use
 * @returns {Html}
 */
function listRow(row, use) {
  const descriptionId = row.description ? `about-${row.id}` : null;
  return html(
    "li",
    { key: row.id, class: row.is_main ? "row is-main" : "row" },
    html(
      "button",
      { ...rowAttributes(row, use), "aria-describedby": descriptionId },
      html("bdi", { class: "label" }, row.label),
      row.value && [" ", html("bdi", { class: "value" }, row.value)],
    ),
    row.has_arrows && [
      stepButton(row, false, say("previous", { label: row.label }), ""),
      stepButton(row, true, say("next", { label: row.label }), ""),
    ],
    row.more && stepButton(row, true, row.more, row.more),
    descriptionId && html("p", { id: descriptionId }, row.description),
  );
}

/**
 * @param {Row} row
 * @param {number} index
 * @param {Port} port
 * @param {RowUse} use
 * @returns {Html}
 */
function portRow(row, index, { across, down, stars }, use) {
  const attributes = {
    ...rowAttributes(row, use),
    class: !stars && "dim",
    style: `--across: ${across}; --down: ${down}`,
    "aria-label": say("mission", { label: row.label, number: index + 1, value: row.value }),
  };
  const earned = stars?.map((isEarned) => (isEarned ? "★" : "·")).join("");
  return html("button", attributes, String(index + 1), earned && html("span", { class: "accent" }, earned));
}

/**
 * @param {List} list
 * @param {RowUse} use
 * @param {string} pageTitle A list with the same title needs none of its own.
 * @returns {Html}
 */
export function listOf({ title, rows, if_empty, chart }, use, pageTitle) {
  if (chart) {
    const ports = rows.map((row, index) => portRow(row, index, chart.ports[index], use));
    return html("div", { key: "chart", class: "sea-chart" }, canvasOf(chart.drawing), ports);
  }
  const items = rows.flatMap((row, index) => {
    const startsGroup = row.group !== null && row.group !== rows[index - 1]?.group;
    return [startsGroup && html("li", { key: row.group, class: "group" }, row.group), listRow(row, use)];
  });
  return html(
    "div",
    { key: "list", class: "list" },
    title !== pageTitle && title && html("h2", {}, title),
    rows.length > 0 ? html("ul", {}, items) : html("p", { class: "dim" }, if_empty),
  );
}

/**
 * @param {Table} table
 * @param {RowUse} use
 * @returns {Html}
 */
export function tableOf(table, use) {
  const { title, columns, rows, has_choices } = table;
  /** @type {(index: number) => string} */
  const width = (index) => {
    const { share, characters } = columns[index];
    return share > 0 ? `flex: ${share} 1 0` : `flex: 0 1 ${characters + 0.5}ch; text-align: end`;
  };
  /** @type {(row: TableRow) => Html} */
  const line = (row) => {
    const cells = row.cells.map((cell, index) => html("bdi", { class: cell.tone, style: width(index) }, cell.full));
    const shown = [html("span", { class: "cells" }, cells), row.under && html("span", { class: "dim" }, row.under)];
    const words = html("span", { class: "for-readers" }, row.words);
    const content = [words, html("span", { class: "line", "aria-hidden": true }, shown)];
    const whole = has_choices ? html("button", rowAttributes(row, use), content) : html("div", {}, content);
    return html("li", { key: row.id, "data-line": true, "aria-current": !has_choices && row.is_selected }, whole);
  };
  const headings = columns.map((column, index) => html("span", { style: width(index) }, column.heading));
  const hasHeadings = rows.length > 0 && columns.some((column) => column.heading);
  return html(
    "div",
    { key: "table", class: "table", "data-first": table.first, "data-count": table.row_count },
    title && html("h2", {}, title),
    hasHeadings && html("div", { class: "cells dim", "aria-hidden": true }, headings),
    rows.length > 0 ? html("ul", {}, rows.map(line)) : html("p", { class: "dim" }, table.if_empty),
    rows.length > 0 && table.note && html("p", { class: "dim note" }, table.note),
  );
}

/** @param {HTMLElement} scroller */
export function askForRowsAhead(scroller) {
  const table = scroller.querySelector(".table");
  const lines = scroller.querySelectorAll("[data-line]");
  const first = Number(table?.getAttribute("data-first"));
  const count = Number(table?.getAttribute("data-count"));
  if (!table || lines.length >= count) {
    return;
  }
  const view = scroller.getBoundingClientRect();
  let wanted = first;
  if (lines[lines.length - ROWS_AHEAD].getBoundingClientRect().top < view.bottom) {
    wanted = Math.min(first + ROWS_TO_MOVE, count - lines.length);
  } else if (lines[ROWS_AHEAD].getBoundingClientRect().bottom > view.top) {
    wanted = Math.max(first - ROWS_TO_MOVE, 0);
  }
  if (wanted === first || (wanted !== askedFirstRow && act({ type: "rows", first: wanted }))) {
    askedFirstRow = wanted;
  }
}
