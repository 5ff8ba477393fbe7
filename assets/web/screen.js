// The game in pictures: the server's pages, and a card for what comes before and after a visit.

import { keepScreenAwake, notifyIfHidden, startServiceWorker } from "./attention.js";
import { Card } from "./card.js";
import { Connection } from "./connection.js";
import { changeDrawing } from "./drawings.js";
import { element } from "./element.js";
import { ScreenHistory } from "./history.js";
import "./keyboard.js";
import { currentPage, showAgain, showAnswers, showPage } from "./page.js";
import { keepOnlyRecoveryCode, showRecoveryCode } from "./recovery.js";
import { useConnection } from "./session.js";
import { share } from "./sharing.js";
import { playCues } from "./sound.js";
import { surroundings, watchSurroundings } from "./surroundings.js";
import { say } from "./wording.js";

const COPIED_TIME = 2000;
/** A window that is being dragged to a new size is reported once it has rested for this long. */
const RESIZING_TIME = 80;

const statusLine = element("#status", HTMLParagraphElement);
const doorCard = new Card((reply) => connection.answer(reply));
const screenHistory = new ScreenHistory(() => connection.rememberPlace());
/** What the server has said since the last frame. */
let lastWords = "";
let resizing = 0;

/** @param {import("./types.js").Frame} frame */
function showFrame(frame) {
  doorCard.hide();
  lastWords = "";
  frame.drawings.forEach(changeDrawing);
  if (frame.page) {
    showPage(frame.page);
  } else {
    showAnswers();
  }
  const page = currentPage();
  screenHistory.follow(page?.depth ?? 0);
  keepScreenAwake(page?.keeps_screen_awake ?? false);
  playCues(frame.cues);
  if (frame.cues.includes("call")) {
    notifyIfHidden((page?.notice ?? page?.status)?.full ?? "");
  }
  if (frame.copied !== null) {
    handOn(frame.copied);
  }
  if (frame.is_whole) {
    startServiceWorker();
  }
}

/** @param {string} text */
async function handOn(text) {
  if (await share(text)) {
    statusLine.textContent = say("text-copied");
    setTimeout(() => statusLine.replaceChildren(), COPIED_TIME);
  }
}

function hideGame() {
  showPage(null);
  keepScreenAwake(false);
}

const connection = new Connection({
  surroundings,
  showFrame,
  followLanguage() {
    showAgain();
    startServiceWorker();
  },
  showText(text) {
    lastWords += text;
  },
  ask(question) {
    hideGame();
    doorCard.ask(question);
  },
  showRecoveryCode,
  keepOnlyRecoveryCode,
  showEnd() {
    // A link that was refused would be refused again. The front page leads back to any game.
    connection.rememberPlace("/");
    hideGame();
    doorCard.showEnd(lastWords || say("games-kept"));
    lastWords = "";
  },
  showTrouble(trouble) {
    statusLine.textContent = trouble;
    showAnswers();
  },
});

useConnection(connection);
watchSurroundings(() => {
  showAgain();
  clearTimeout(resizing);
  resizing = setTimeout(() => connection.tellSurroundings(), RESIZING_TIME);
});
element("#plain", HTMLAnchorElement).search = `${location.search.slice(1)}&plain`.replace(/^&/, "");
connection.open();
