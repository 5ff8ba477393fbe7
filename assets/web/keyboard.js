// Sends keys and pastes to the game, and leaves to the browser those that work its own controls.

import { press } from "./bar.js";
import { shownBoards } from "./board.js";
import { openDialogBody } from "./dialog.js";
import { fieldTakesKeys } from "./field.js";
import { currentPage, pageBody } from "./page.js";
import { act } from "./session.js";

/** @import {Page} from "./types.js" */

/**
 * The game's names for the keys that type nothing.
 * @type {Record<string, string | undefined>}
 */
const KEY_NAMES = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Escape: "Esc",
  Enter: "Enter",
  Tab: "Tab",
  Backspace: "Backspace",
  Delete: "Delete",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
};

/** @type {Record<string, number | undefined>} The share of its height that each key scrolls a text by. */
const SCROLLING = { Up: -0.2, Down: 0.2, PageUp: -0.9, PageDown: 0.9 };
/** What `keyCode` is for a key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;
/** One more than the longest challenge code, and well within the server's limit on a message. */
const MAX_PASTE = 16_001;

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function targetWithin({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {Event} event
 * @returns {Page | null} The page, unless the event is for something that stands apart from the game.
 */
function pageForEvent(event) {
  return targetWithin(event, "#copying, #recovery[open]") ? null : currentPage();
}

/**
 * @param {KeyboardEvent} event
 * @param {Page} page
 */
function pressUndoOrRedo(event, page) {
  const letter = event.key.toLowerCase();
  const isRedo = letter === "y" || event.shiftKey;
  const button = page.bar.others.find((it) => it.command === (isRedo ? "redo" : "undo"));
  if (button && !page.dialog && (letter === "z" || letter === "y")) {
    event.preventDefault();
    press(button);
  }
}

/**
 * @param {string} key
 * @param {Page} page
 * @returns {boolean} Whether the key has scrolled a text in which it has nothing else to move.
 */
function scrollText(key, page) {
  const scroller = openDialogBody() ?? pageBody();
  const share = SCROLLING[key];
  const hasCursor = scroller?.querySelector("[data-row], [data-first]:not(section *)") || (!page.dialog && page.arrangement === "boards");
  if (!share || !scroller || scroller.scrollHeight <= scroller.clientHeight || (hasCursor && !key.startsWith("Page"))) {
    return false;
  }
  scroller.scrollBy(0, share * scroller.clientHeight);
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @param {Page} page
 * @returns {boolean} Whether the key moves the focus, or works the control that has it.
 */
function isForBrowser(event, page) {
  const control = targetWithin(event, "button:not([data-row]), a, summary, [type=range]");
  if (page.dialog?.takes_any_key) {
    return false;
  }
  if (event.key === "Tab") {
    const isTaken = page.takes_tab && !page.dialog && (!event.shiftKey || page.takes_shift_tab);
    return control !== null || !isTaken;
  }
  return control !== null && (event.key === "Enter" || event.key === " ");
}

addEventListener("keydown", (event) => {
  const page = pageForEvent(event);
  const isComposing = event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
  if (!page || isComposing || (fieldTakesKeys() && event.key !== "Escape")) {
    return;
  }
  const isAltGraph = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  if ((event.ctrlKey || event.metaKey || event.altKey) && !isAltGraph) {
    return event.altKey ? undefined : pressUndoOrRedo(event, page);
  }
  const name = event.key === "Tab" && event.shiftKey ? "Shift-Tab" : KEY_NAMES[event.key];
  const key = Array.from(event.key).length === 1 ? event.key : name;
  if (!key || isForBrowser(event, page)) {
    return;
  }
  event.preventDefault();
  // The next Enter is for the game too.
  targetWithin(event, "#game button:not([data-row])")?.blur();
  const step = page.steps[key];
  if (!scrollText(key, page) && act({ type: "key", key }) && step && !page.dialog) {
    shownBoards().forEach((board) => board.expectStep(step));
  }
});

addEventListener("paste", (event) => {
  if (pageForEvent(event) && !event.defaultPrevented && !fieldTakesKeys()) {
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    act({ type: "text", text: text.slice(0, MAX_PASTE).toWellFormed() });
  }
});
