// What stands in front of the page: a choice, a field, the help or the log.

import { notificationSwitch } from "./attention.js";
import { buttonOf } from "./bar.js";
import { blockOf } from "./blocks.js";
import { element } from "./element.js";
import { dialogOfExpectedField, showField, submitField } from "./field.js";
import { paragraphOf } from "./figures.js";
import { html, patch } from "./html.js";
import { act } from "./session.js";
import { say } from "./wording.js";

/** @import {Button, Dialog, Page} from "./types.js" */

const dialog = element("#dialog", HTMLDialogElement);
const dialogTitle = element("#dialog-title", HTMLElement);
const dialogBody = element("#dialog-body", HTMLElement);
const dialogButtons = element("#dialog-buttons", HTMLElement);

/** @type {Dialog | null} */
let shownDialog = null;

/** @returns {HTMLElement | null} The part that scrolls, while the dialog is open. */
export function openDialogBody() {
  return shownDialog && dialogBody;
}

/**
 * @param {Page | null} page
 * @param {() => void} showAgain
 */
export function showDialog(page, showAgain) {
  const expected = dialogOfExpectedField();
  const wanted = page && (page.dialog ?? expected);
  const isNew = wanted?.title !== shownDialog?.title;
  shownDialog = wanted;
  if (!wanted) {
    showField(null);
    dialog.close();
    return;
  }
  const use = { selectsFirst: false, openField() {} };
  const body = wanted.body.map((block) => blockOf(block, use, ""));
  const plainLink = html("a", { class: "button", href: element("#plain", HTMLAnchorElement).href }, say("plain-text"));
  const refusal = page.notice?.tone === "bad" && paragraphOf(page.notice, { key: "notice" });
  dialogTitle.textContent = page.dialog ? wanted.title : wanted.title.replace(/^./, (it) => it.toUpperCase());
  dialog.dataset.kind = wanted.field ? "field" : "sheet";
  dialog.toggleAttribute("data-keeps-page-in-view", Boolean(wanted.field?.keeps_page_in_view));
  patch(dialogBody, body, wanted.is_help && [notificationSwitch(showAgain), plainLink], refusal);
  patch(dialogButtons, wanted.buttons.toReversed().map(dialogButton));
  if (!dialog.open) {
    dialog.showModal();
  }
  if (isNew && !wanted.field) {
    dialogBody.scrollTop = 0;
    dialog.focus();
  }
  showField(wanted);
}

/**
 * @param {Button} button
 * @returns {import("./html.js").Html}
 */
function dialogButton(button) {
  if (button.command === "confirm") {
    return buttonOf(button, { class: "main", onclick: submitField });
  }
  return buttonOf(button, button.command === "back" ? { onclick: dismiss } : {});
}

/** Unlike going back, this does nothing if the dialog has closed meanwhile. */
function dismiss() {
  act({ type: "dismiss" });
}

// Android's Back closes a dialog before it goes back. The server must close it, or it would come again.
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  dismiss();
});

// A tap beside the dialog lands on the element itself, outside its box.
dialog.addEventListener("click", ({ target, clientX, clientY, detail }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
  // The second tap of a double one was meant for the button that opened the dialog.
  if (target === dialog && isOutside && detail === 1 && !shownDialog?.field) {
    dismiss();
  }
});
