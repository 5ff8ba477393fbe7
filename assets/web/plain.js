// Plain mode: the server's lines in a log, and a field for the player's.

import { Connection } from "./connection.js";
import { element } from "./element.js";

const log = element("#log", HTMLDivElement);
const form = element("#form", HTMLFormElement);
const line = element("#line", HTMLInputElement);

let isAsked = false;
let lastTrouble = "";

/** @param {string} text */
function append(text) {
  log.append(text);
  line.scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
function appendLine(text) {
  const lastText = log.lastChild?.textContent ?? "\n";
  append(`${lastText.endsWith("\n") ? "" : "\n"}${text}\n`);
}

const connection = new Connection({
  size: () => ({ columns: 0, rows: 0 }),
  showText: append,
  ask(question, refusal) {
    isAsked = true;
    appendLine(refusal ?? question);
  },
  showTrouble(trouble) {
    if (trouble && trouble !== lastTrouble) {
      appendLine(trouble);
    }
    lastTrouble = trouble;
  },
  showEnd() {
    history.replaceState(null, "");
    appendLine("Press Enter to begin again, or choose from the links below.");
  },
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = line.value;
  if (isAsked) {
    isAsked = false;
    appendLine(text);
    connection.open(text);
  } else if (connection.isAtRest) {
    connection.open();
  } else if (connection.send({ type: "line", text })) {
    append(text);
  } else {
    appendLine("That was not sent, as there is no connection.");
    return;
  }
  line.value = "";
});

connection.open();
