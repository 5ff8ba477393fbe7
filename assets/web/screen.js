// The full screen: a canvas that the server draws on, and a card for what comes before and after.

import { Connection } from "./connection.js";
import { element } from "./element.js";
import { gridFor } from "./grid.js";
import { Keyboard } from "./keyboard.js";
import { Painter } from "./painter.js";
import { followPointer } from "./pointer.js";
import { share } from "./sharing.js";

const COPIED_TIME = 2000;

const canvas = element("canvas", HTMLCanvasElement);
const card = element("#card", HTMLFormElement);
const message = element("#message", HTMLLabelElement);
const refusal = element("#refusal", HTMLParagraphElement);
const answer = element("#answer", HTMLInputElement);
const button = element("#go", HTMLButtonElement);
const status = element("#status", HTMLParagraphElement);

const painter = new Painter(canvas);
/** What the server has said since the last frame. */
let lastWords = "";

function size() {
  return gridFor(canvas.clientWidth, canvas.clientHeight);
}

/**
 * @param {string} text
 * @param {boolean} isQuestion
 */
function showCard(text, isQuestion) {
  keyboard.followCaret(null);
  message.textContent = text;
  refusal.textContent = "";
  answer.hidden = !isQuestion;
  answer.disabled = !isQuestion;
  button.textContent = isQuestion ? "Play" : "Back to the game";
  card.hidden = false;
  (isQuestion ? answer : button).focus();
}

const connection = new Connection({
  size,
  showFrame(frame) {
    card.hidden = true;
    lastWords = "";
    painter.show(frame);
    keyboard.followCaret(painter.caret && painter.caret.y / size().rows);
  },
  showText(text) {
    lastWords += text;
  },
  ask(question, reason) {
    showCard(question, true);
    refusal.textContent = reason;
  },
  showEnd() {
    // A link that was refused would be refused again. The front page leads back to any game.
    history.replaceState({ address: "/" }, "");
    showCard(lastWords || "Your games are kept for next time.", false);
    lastWords = "";
  },
  showTrouble(trouble) {
    status.textContent = trouble;
  },
  async copy(text) {
    if (await share(text)) {
      status.textContent = "Copied.";
      setTimeout(() => status.replaceChildren(), COPIED_TIME);
    }
  },
});
const keyboard = new Keyboard(element("#typing", HTMLTextAreaElement), connection);

card.addEventListener("submit", (event) => {
  event.preventDefault();
  connection.open(answer.hidden ? undefined : answer.value);
});
canvas.addEventListener("click", () => keyboard.reopen());
followPointer(canvas, painter, connection);
addEventListener("resize", () => {
  painter.fitWindow();
  connection.send({ type: "size", ...size() });
});

element("#plain", HTMLAnchorElement).search = `${location.search.slice(1)}&plain`.replace(/^&/, "");
painter.fitWindow();
connection.open();
