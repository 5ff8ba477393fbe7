// The full screen: a canvas that the server draws on, and a card for what comes before and after.

import { Card } from "./card.js";
import { Connection } from "./connection.js";
import { element } from "./element.js";
import { gridFor } from "./grid.js";
import { Keyboard } from "./keyboard.js";
import { Painter } from "./painter.js";
import { followPointer } from "./pointer.js";
import { keepOnlyRecoveryCode, showRecoveryCode } from "./recovery.js";
import { share } from "./sharing.js";

const COPIED_TIME = 2000;

const canvas = element("canvas", HTMLCanvasElement);
const status = element("#status", HTMLParagraphElement);

const card = new Card((reply) => connection.open(reply));
const painter = new Painter(canvas);
/** What the server has said since the last frame. */
let lastWords = "";

function size() {
  return gridFor(canvas.clientWidth, canvas.clientHeight);
}

function fitCanvas() {
  painter.fitWindow();
  connection.send({ type: "size", ...size() });
}

const connection = new Connection({
  size,
  showFrame(frame) {
    card.hide();
    lastWords = "";
    painter.show(frame);
    keyboard.followCaret(painter.caret && painter.caret.y / size().rows);
  },
  showText(text) {
    lastWords += text;
  },
  ask(question) {
    keyboard.followCaret(null);
    card.ask(question);
  },
  showRecoveryCode,
  keepOnlyRecoveryCode,
  showEnd() {
    // A link that was refused would be refused again. The front page leads back to any game.
    history.replaceState({ ...history.state, address: "/" }, "");
    keyboard.followCaret(null);
    card.showEnd(lastWords || "Your games are kept for next time.");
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

canvas.addEventListener("click", () => keyboard.reopen());
followPointer(canvas, painter, connection);
addEventListener("resize", fitCanvas);
// The canvas also makes room for the offer of a recovery code.
new MutationObserver(fitCanvas).observe(element("#recovery", HTMLElement), {
  attributeFilter: ["hidden"],
});

element("#plain", HTMLAnchorElement).search = `${location.search.slice(1)}&plain`.replace(/^&/, "");
painter.fitWindow();
connection.open();
