// The top of a page: the way back, its title and status, the sound's switch and the help.

import { press } from "./bar.js";
import { html, patch } from "./html.js";
import { hasSound, switchSound } from "./sound.js";
import { say } from "./wording.js";

/**
 * @import {Button, Page, Text} from "./types.js"
 * @import {Child, Html} from "./html.js"
 */

/** Text that takes the first of its wordings that fits on its line. */
class FittedText extends HTMLElement {
  /** @type {string[]} */
  #wordings = [];

  /** @param {string[]} wordings */
  set figure(wordings) {
    this.#wordings = wordings;
  }

  fit() {
    for (const wording of this.#wordings) {
      patch(this, wording);
      if (this.scrollWidth <= this.clientWidth) {
        return;
      }
    }
  }
}

customElements.define("fitted-text", FittedText);

/** Call it once the header is in the document. The clock is fitted first, as the title has what it leaves. */
export function fitHeader() {
  for (const text of Array.from(document.querySelectorAll("fitted-text")).reverse()) {
    if (text instanceof FittedText) {
      text.fit();
    }
  }
}

/**
 * @param {Text | null} text
 * @param {string} role
 * @returns {Child}
 */
function fitted(text, role) {
  return text && html("fitted-text", { key: role, class: `${role} ${text.tone}`, figure: [text.full, ...text.shorter] });
}

/**
 * @param {Button | null} button
 * @param {string} icon
 * @returns {Child}
 */
function iconButton(button, icon) {
  if (!button) {
    return null;
  }
  const title = button.key ? `${button.label} (${button.key})` : button.label;
  return html("button", { key: icon, class: `icon ${icon}`, "aria-label": button.label, title, onclick: () => press(button) });
}

/**
 * @param {Page} page
 * @param {() => void} showAgain
 * @returns {Html}
 */
export function headerOf(page, showAgain) {
  const parts = page.title.split(" · ");
  const titles = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join(" · "));
  const sound = {
    key: "sound",
    class: hasSound() ? "icon sound" : "icon muted",
    "aria-label": say("sound"),
    "aria-pressed": String(hasSound()),
    title: hasSound() ? say("mute") : say("unmute"),
    onclick() {
      switchSound();
      showAgain();
    },
  };
  const title = html("h1", { tabindex: -1 }, html("fitted-text", { figure: page.title ? titles : [say("game-name")] }));
  return html(
    "header",
    {},
    iconButton(page.bar.back, "left"),
    html("div", { class: "titles" }, title, fitted(page.status, "status"), fitted(page.clock, "clock")),
    html("button", sound),
    iconButton(page.bar.help, "help"),
  );
}
