// Plain mode: the server's lines in a log, and a field for the player's.

import { Connection } from "./connection.js";
import { element } from "./element.js";
import { say } from "./wording.js";

/** Where a line that is half typed waits during a reload. */
const TYPED = "typed";

const log = element("#log", HTMLDivElement);
const form = element("#form", HTMLFormElement);
const line = element("#line", HTMLInputElement);

/** @type {import("./connection.js").Question | null} */
let question = null;
/** @type {string | undefined} The code that was last given, which a yes or no may be about. */
let givenCode;
let lastTrouble = "";

/** @param {string} text */
function append(text) {
  log.append(text);
  line.scrollIntoView({ block: "nearest" });
}

function isAtStartOfLine() {
  return (log.lastChild?.textContent ?? "\n").endsWith("\n");
}

/** @param {string} text */
function appendLine(text) {
  append(`${isAtStartOfLine() ? "" : "\n"}${text}\n`);
}

/**
 * This page has no buttons that would show it.
 * @param {import("./connection.js").Question} question
 */
function withHowToAnswer({ kind, text }) {
  if (kind === "code") {
    return text;
  }
  return `${text} ${kind === "yes-or-no" ? say("type-yes-or-no") : say("or-give-code")}`;
}

const connection = new Connection({
  showText(text, beginsLine) {
    if (beginsLine) {
      appendLine(text.trimEnd());
    } else if (text) {
      append(text);
    }
  },
  ask(asked) {
    question = asked;
    appendLine(asked.refusal ?? withHowToAnswer(asked));
  },
  showRecoveryCode({ code }) {
    appendLine(say("keep-code", { code }));
  },
  showTrouble(trouble) {
    if (trouble && trouble !== lastTrouble) {
      appendLine(trouble);
    } else if (!trouble && lastTrouble) {
      appendLine(say("connected-again"));
    }
    lastTrouble = trouble;
  },
  showEnd() {
    history.replaceState({ tab: history.state?.tab }, "");
    givenCode = undefined;
    appendLine(say("begin-again"));
  },
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = line.value;
  if (question) {
    appendLine(text);
    if (question.kind === "code") {
      givenCode = text;
    }
    const answer = question.kind === "code" ? undefined : text;
    connection.answer({ answer, question: question.text, code: givenCode });
    question = null;
  } else if (connection.isAtRest) {
    connection.answer({ is_returning: false });
  } else if (connection.send({ type: "line", text })) {
    // The server ends the line only if it has a prompt open.
    append(isAtStartOfLine() ? `${text}\n` : text);
  } else {
    appendLine(say("not-sent"));
    return;
  }
  line.value = "";
});

// A browser that keeps no cookies refuses its storage too. The answer to a question may be a code.
if (navigator.cookieEnabled) {
  line.value = sessionStorage.getItem(TYPED) ?? "";
  addEventListener("pagehide", () => sessionStorage.setItem(TYPED, question ? "" : line.value));
}

const chosenLanguage = new URLSearchParams(location.search).get("language");
if (chosenLanguage) {
  for (const link of Array.from(document.links)) {
    link.search += `${link.search && "&"}language=${encodeURIComponent(chosenLanguage)}`;
  }
}

connection.open();
