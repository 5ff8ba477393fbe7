// Shows a recovery code in a form that a password manager will save. The game goes on behind it.

import { element } from "./element.js";
import { share } from "./sharing.js";
import { say } from "./wording.js";

/** The server cannot send a code twice, so the tab keeps it across a reload until it is put away. */
const KEPT_AS = "recovery-code";

const sheet = element("#recovery", HTMLDetailsElement);
const recoveryForm = element("#recovery form", HTMLFormElement);
const recoveryName = element("#recovery-name", HTMLInputElement);
const recoveryPassword = element("#recovery-password", HTMLInputElement);
const recoveryCode = element("#recovery-code", HTMLOutputElement);
const copyButton = element("#recovery-copy", HTMLButtonElement);
const doneButton = element("#recovery-done", HTMLButtonElement);

/** @type {number | null} */
let shownId = null;

/** @param {import("./connection.js").RecoveryCode} recovery */
export function showRecoveryCode(recovery) {
  shownId = recovery.id;
  recoveryName.value = recovery.name;
  recoveryPassword.value = recovery.code;
  recoveryCode.value = recovery.code;
  copyButton.textContent = say("copy");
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
    const credential = new PasswordCredential({ id: recoveryName.value, password: recoveryCode.value });
    navigator.credentials.store(credential).catch(() => {});
  }
}

recoveryForm.addEventListener("submit", (event) => {
  event.preventDefault();
  offerToPasswordManager();
  putAway();
});

doneButton.addEventListener("click", putAway);

copyButton.addEventListener("click", async () => {
  if (await share(recoveryCode.value)) {
    copyButton.textContent = say("copied");
  }
});

// A browser that keeps no cookies refuses its storage too, and has no account.
const kept = navigator.cookieEnabled && sessionStorage.getItem(KEPT_AS);
if (kept) {
  showRecoveryCode(JSON.parse(kept));
}
