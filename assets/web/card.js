// The card that comes before a visit and after it.

import { element } from "./element.js";
import { say } from "./wording.js";

const card = element("#card", HTMLElement);
const cardMessage = element("#message", HTMLParagraphElement);
const refusal = element("#refusal", HTMLParagraphElement);
const nameField = element("#answer", HTMLInputElement);
const codeField = element("#code", HTMLInputElement);
const showsCode = element("#show-code", HTMLInputElement);
const toCode = element("#to-code", HTMLButtonElement);
const toName = element("#to-name", HTMLButtonElement);
const forms = {
  name: element("#by-name", HTMLFormElement),
  code: element("#by-code", HTMLFormElement),
  choice: element("#yes-or-no", HTMLFormElement),
  end: element("#ended", HTMLFormElement),
};

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 * @param {string | null} [reason] Why the last answer would not do.
 */
function showForm(form, text, reason = null) {
  for (const other of Object.values(forms)) {
    other.hidden = other !== form;
  }
  cardMessage.textContent = text;
  refusal.textContent = reason;
  card.hidden = false;
  element(`#${form.id} :is(input, button)`, HTMLElement).focus();
}

export class Card {
  #askName = "";
  /** @type {string | undefined} The code that was last given, which a yes or no may be about. */
  #givenCode;

  /** @param {(reply: import("./connection.js").Reply) => void} connect */
  constructor(connect) {
    card.addEventListener("submit", (event) => event.preventDefault());
    forms.name.addEventListener("submit", () => {
      this.#givenCode = undefined;
      connect({ answer: nameField.value });
    });
    forms.code.addEventListener("submit", () => {
      this.#givenCode = codeField.value;
      connect({ code: codeField.value });
    });
    forms.choice.addEventListener("submit", ({ submitter }) => {
      const answer = submitter?.getAttribute("value") ?? "no";
      connect({ answer, question: cardMessage.textContent ?? "", code: this.#givenCode });
    });
    forms.end.addEventListener("submit", () => connect({ is_returning: false }));
    toCode.addEventListener("click", () => showForm(forms.code, say("give-code")));
    toName.addEventListener("click", () => showForm(forms.name, this.#askName));
    showsCode.addEventListener("change", () => {
      codeField.type = showsCode.checked ? "text" : "password";
    });
  }

  /** @param {import("./connection.js").Question} question */
  ask({ kind, text, refusal: reason }) {
    toName.hidden = kind !== "name-or-code";
    if (kind === "yes-or-no") {
      showForm(forms.choice, text);
    } else if (kind === "code") {
      showForm(forms.code, text, reason);
    } else {
      this.#askName = text;
      const hasGivenCode = this.#givenCode !== undefined && reason !== null;
      showForm(hasGivenCode ? forms.code : forms.name, hasGivenCode ? say("give-code") : text, reason);
    }
  }

  /** @param {string} text */
  showEnd(text) {
    showForm(forms.end, text);
    cardMessage.classList.toggle("printed", text.includes("  "));
  }

  hide() {
    card.hidden = true;
    this.#givenCode = undefined;
  }
}
