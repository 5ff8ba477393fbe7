// The field that text is typed in. It is an ordinary input, whose whole text goes to the server at each change.

import { element } from "./element.js";
import { act, isSettled } from "./session.js";
import { say } from "./wording.js";

/** @import {Dialog} from "./types.js" */

/** A longer text, which has been pasted, is sent only with Done. */
const LONGEST_SENT_AS_TYPED = 300;

const fieldForm = element("#dialog-form", HTMLFormElement);
const field = element("#field", HTMLInputElement);

/**
 * Who has the newest text. Keys that were pressed before the field opened are still going to the
 * server, and so are those that follow Done, so the server's text stands until the player types here.
 * @type {"server" | "player" | "submitted"}
 */
let author = "server";
/** @type {Dialog | null} A field that a tap has asked for, until the server has answered. */
let expectedField = null;
/** @type {Dialog | null} */
let fieldDialog = null;

/** @param {string} title */
export function expectField(title) {
  const blank = { text: "", example: null, is_suggested: false, keeps_page_in_view: false };
  expectedField = { title, body: [], field: blank, buttons: [], is_help: false, takes_any_key: false };
}

/** @returns {Dialog | null} */
export function dialogOfExpectedField() {
  if (isSettled()) {
    expectedField = null;
  }
  return expectedField;
}

/** @returns {boolean} Whether a key is for the input, and not for the server. */
export function fieldTakesKeys() {
  const isUpToDate = author === "player" || isSettled() || (expectedField !== null && author === "server");
  return fieldDialog !== null && isUpToDate;
}

/** @param {Dialog | null} dialog */
export function showField(dialog) {
  const wasShown = fieldDialog !== null;
  fieldDialog = dialog?.field ? dialog : null;
  fieldForm.hidden = !dialog?.field;
  if (!dialog?.field) {
    author = "server";
    return;
  }
  const { text, example, is_suggested, keeps_page_in_view } = dialog.field;
  field.placeholder = example ? say("such-as", { example }) : "";
  // Only chat is in words that a phone should correct.
  const isProse = keeps_page_in_view && !example;
  field.spellcheck = isProse;
  field.setAttribute("autocorrect", isProse ? "on" : "off");
  const isAnswered = author === "submitted" && isSettled();
  if (isAnswered) {
    author = "server";
  }
  if (author === "server" && (isAnswered || !wasShown || field.value !== text)) {
    field.value = text;
    field.focus();
    field.setSelectionRange(is_suggested ? 0 : text.length, text.length);
  }
}

export function submitField() {
  const isSent = author !== "player" || act({ type: "field", text: field.value.toWellFormed() });
  if (isSent && author !== "submitted" && act({ type: "key", key: "Enter" })) {
    author = "submitted";
  }
}

field.addEventListener("input", () => {
  author = "player";
  if (field.value.length <= LONGEST_SENT_AS_TYPED) {
    act({ type: "field", text: field.value.toWellFormed() });
  }
});

// An input would join the lines of a puzzle's grid with spaces, so the server is given them as they are.
field.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  if (text.includes("\n")) {
    event.preventDefault();
    act({ type: "field", text: field.value.slice(0, field.selectionStart ?? 0).toWellFormed() });
    act({ type: "text", text: text.slice(0, field.maxLength).toWellFormed() });
    author = "server";
  }
});

fieldForm.addEventListener("submit", (event) => {
  event.preventDefault();
  submitField();
});
