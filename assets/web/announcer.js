// Tells a screen reader what is new on a page, such as the result of a shot.

import { element } from "./element.js";
import { say } from "./wording.js";

/** @import {Block, Page} from "./types.js" */

const MOST_KEPT = 6;

const announcer = element("#announcer", HTMLElement);

/** @type {Set<string>} */
let announced = new Set();
let announcedScreen = "";

/**
 * @param {Block} block
 * @returns {string[]}
 */
function newsIn(block) {
  if (block.kind === "lines" && block.is_log) {
    return block.lines.slice(0, 2).map((line) => line.full).reverse();
  }
  if (block.kind === "character" && block.line) {
    return [say("quote", { name: block.words, line: block.line })];
  }
  return block.kind === "text" ? [block.full] : [];
}

/** @param {Page} page */
export function announce(page) {
  const isNewScreen = page.screen !== announcedScreen;
  const texts = [page.notice, page.status, page.message].flatMap((text) => text?.full ?? []);
  const news = [...page.body.flatMap(newsIn), ...texts];
  // A clock in a sentence would make it new at each second.
  const withoutClock = (/** @type {string} */ text) => text.replace(/\d+:\d\d/g, "");
  const fresh = news.filter((text) => isNewScreen || !announced.has(withoutClock(text)));
  announced = new Set(news.map(withoutClock));
  announcedScreen = page.screen;
  if (isNewScreen) {
    announcer.replaceChildren();
  }
  if (fresh.length > 0) {
    announcer.append(Object.assign(document.createElement("p"), { textContent: fresh.join(" ") }));
  }
  while (announcer.childElementCount > MOST_KEPT) {
    announcer.firstChild?.remove();
  }
}
