// Shows a recovery code in a form that a password manager will save. The game goes on behind it.

import { element } from "./element.js";
import { share } from "./sharing.js";

/** The server cannot send a code twice, so the tab keeps it across a reload until it is put away. */
const KEPT_AS = "recovery-code";

const sheet = element("#recovery", HTMLDetailsElement);
const heading = element("#recovery summary", HTMLElement);
const form = element("#recovery form", HTMLFormElement);
const name = element("#recovery-name", HTMLInputElement);
const password = element("#recovery-password", HTMLInputElement);
const shown = element("#recovery-code", HTMLOutputElement);
const copy = element("#recovery-copy", HTMLButtonElement);
const done = element("#recovery-done", HTMLButtonElement);

/** @type {number | null} */
let shownId = null;

/** @param {import("./connection.js").RecoveryCode} recovery */
export function showRecoveryCode(recovery) {
  shownId = recovery.id;
  name.value = recovery.name;
  password.value = recovery.code;
  shown.value = recovery.code;
  copy.textContent = "Copy";
  sheet.open = recovery.is_asked_for;
  sheet.hidden = false;
  sessionStorage.setItem(KEPT_AS, JSON.stringify(recovery));
}

/**
 * Puts away a code that has been replaced, or that is another account's.
 * @param {number | null} id
 */
export function keepOnlyRecoveryCode(id) {
  if (!sheet.hidden && id !== shownId) {
    putAway();
  }
}

function putAway() {
  sessionStorage.removeItem(KEPT_AS);
  sheet.hidden = true;
}

/** Chromium saves through this interface. Other browsers watch for a submitted form that goes away. */
function offerToPasswordManager() {
  const PasswordCredential = Reflect.get(window, "PasswordCredential");
  if (PasswordCredential) {
    const credential = new PasswordCredential({ id: name.value, password: shown.value });
    navigator.credentials.store(credential).catch(() => {});
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  offerToPasswordManager();
  putAway();
});

done.addEventListener("click", putAway);

copy.addEventListener("click", async () => {
  if (await share(shown.value)) {
    copy.textContent = "Copied";
  }
});

// The game takes Tab for itself, so a keyboard could not otherwise reach the form.
addEventListener("keydown", (event) => {
  if (event.key === "Tab" && !sheet.hidden && document.activeElement === document.body) {
    event.preventDefault();
    event.stopImmediatePropagation();
    sheet.open = true;
    heading.focus();
  }
});

// A browser that keeps no cookies refuses its storage too, and has no account.
const kept = navigator.cookieEnabled && sessionStorage.getItem(KEPT_AS);
if (kept) {
  showRecoveryCode(JSON.parse(kept));
}
