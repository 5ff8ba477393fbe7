// A page's buttons. The main one is at the bottom right, and the others fill rows from there upwards.

import { html } from "./html.js";
import { act } from "./session.js";
import { windowShape } from "./surroundings.js";
import { say } from "./wording.js";

/**
 * @import {Button, Page} from "./types.js"
 * @import {Attributes, Html} from "./html.js"
 */

/** How many buttons stand beside the main one under a board, and in each row above that. */
const ROW_LENGTHS = { narrow: [3, 4], upright: [4, 4], sideways: [1, 3], roomy: [12, 12] };
/** In CSS pixels. */
const NARROW_WINDOW = 375;
/** A second tap this soon on the main button was meant for the label that it had at the first. */
const DOUBLE_TAP_TIME = 300;

let lastMainPress = { label: "", time: -Infinity };

/**
 * @param {Button} button
 * @param {(title: string) => void} [openField]
 */
export function press({ command, label, opens_field }, openField) {
  if (act({ type: "button", command, label }) && opens_field) {
    openField?.(label);
  }
}

/**
 * @param {Button} button
 * @param {Attributes} more
 * @returns {Html}
 */
export function buttonOf(button, more) {
  const { label, command, key, is_one_of_a_pair } = button;
  const text = html("span", { class: "label" }, label);
  if (button.path !== null) {
    return html("a", { class: "button main", href: button.path, target: button.opens_tab && "_blank" }, text);
  }
  const pairing = is_one_of_a_pair && {
    class: `pair ${command}`,
    "aria-label": command === "left" ? say("step-back", { label }) : say("step-on", { label }),
  };
  const attributes = { key: command, disabled: !button.is_enabled, onclick: () => press(button), ...pairing, ...more };
  return html("button", attributes, text, key && !pairing && html("kbd", { "aria-hidden": true, "data-key": key }));
}

/**
 * @param {Button} button
 * @param {MouseEvent} event
 */
function pressMain(button, { timeStamp, detail }) {
  const isSecondTap = detail > 0 && timeStamp - lastMainPress.time < DOUBLE_TAP_TIME;
  if (!isSecondTap || button.label === lastMainPress.label) {
    lastMainPress = { label: button.label, time: timeStamp };
    press(button);
  }
}

/**
 * @param {boolean} hasTwoBoards
 * @returns {number[]}
 */
function rowLengths(hasTwoBoards) {
  const shape = windowShape();
  const isBesideOneBoard = shape === "sideways" && !hasTwoBoards;
  return ROW_LENGTHS[isBesideOneBoard || innerWidth < NARROW_WINDOW ? "narrow" : shape];
}

/**
 * @param {Page} page
 * @param {(title: string) => void} openField
 * @returns {Html[]}
 */
export function barOf({ bar: { main, others }, arrangement, body }, openField) {
  const [besideMain, inARow] = rowLengths(body.filter((block) => block.kind === "board").length > 1);
  const waiting = [...others];
  const rows = [waiting.splice(0, arrangement === "boards" ? besideMain : Infinity)];
  while (waiting.some((button) => !button.has_gone)) {
    rows.push(waiting.splice(0, inARow));
  }
  const buttons = rows.map((row) => row.map((it) => buttonOf(it, { onclick: () => press(it, openField) })));
  if (main) {
    const onclick = (/** @type {MouseEvent} */ event) => pressMain(main, event);
    buttons[0].push(buttonOf(main, { key: "main", class: "main", onclick }));
  } else {
    buttons[0].push(...body.flatMap(buttonForLastRow));
  }
  const style = `--row-length: ${inARow}`;
  const filled = buttons.filter((row) => row.length > 0);
  return filled.map((row, key) => html("div", { key, class: "bar-row", style }, row)).reverse();
}

/**
 * A form ends in its main row, which a finger has as a button that needs no scrolling.
 * @param {import("./types.js").Block} block
 * @returns {Html[]}
 */
function buttonForLastRow(block) {
  const row = block.kind === "list" ? block.rows.at(-1) : undefined;
  if (!row?.is_main || document.documentElement.dataset.input !== "touch") {
    return [];
  }
  return [html("button", { class: "main", onclick: () => act({ type: "choose", row: row.id }) }, row.label)];
}
