// The card that comes before a visit and after it.

import { element } from "./element.js";

const ASK_CODE = "Give your recovery code, or a link code from a device that is in your account.";

const card = element("#card", HTMLDivElement);
const message = element("#message", HTMLParagraphElement);
const refusal = element("#refusal", HTMLParagraphElement);
const name = element("#answer", HTMLInputElement);
const code = element("#code", HTMLInputElement);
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
function show(form, text, reason = null) {
  for (const other of Object.values(forms)) {
    other.hidden = other !== form;
  }
  message.textContent = text;
  refusal.textContent = reason;
  card.hidden = false;
  element(`#${form.id} :is(input, button)`, HTMLElement).focus();
}

export class Card {
  #askName = "";
  /** @type {string | undefined} The code that was last given, which a yes or no may be about. */
  #givenCode;

  /** @param {(reply?: import("./connection.js").Reply) => void} connect */
  constructor(connect) {
    card.addEventListener("submit", (event) => event.preventDefault());
    forms.name.addEventListener("submit", () => {
      this.#givenCode = undefined;
      connect({ answer: name.value });
    });
    forms.code.addEventListener("submit", () => {
      this.#givenCode = code.value;
      connect({ code: code.value });
    });
    forms.choice.addEventListener("submit", ({ submitter }) => {
      const answer = submitter?.getAttribute("value") ?? "no";
      connect({ answer, question: message.textContent ?? "", code: this.#givenCode });
    });
    forms.end.addEventListener("submit", () => connect({ is_returning: false }));
    toCode.addEventListener("click", () => show(forms.code, ASK_CODE));
    toName.addEventListener("click", () => show(forms.name, this.#askName));
    showsCode.addEventListener("change", () => {
      code.type = showsCode.checked ? "text" : "password";
    });
  }

  /** @param {import("./connection.js").Question} question */
  ask({ kind, text, refusal: reason }) {
    toName.hidden = kind !== "name-or-code";
    if (kind === "yes-or-no") {
      show(forms.choice, text);
    } else if (kind === "code") {
      show(forms.code, text, reason);
    } else {
      this.#askName = text;
      const hasGivenCode = this.#givenCode !== undefined && reason !== null;
      show(hasGivenCode ? forms.code : forms.name, hasGivenCode ? ASK_CODE : text, reason);
    }
  }

  /** @param {string} text */
  showEnd(text) {
    show(forms.end, text);
  }

  hide() {
    card.hidden = true;
    this.#givenCode = undefined;
  }
}
