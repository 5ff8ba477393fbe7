// The pictures other than boards: fleets, charts, and the buttons of a calendar or a list of moves.

import { shownBoards } from "./board.js";
import { canvasOf } from "./drawings.js";
import { holdTouch } from "./gestures.js";
import { html } from "./html.js";
import { act } from "./session.js";
import { say } from "./wording.js";

/**
 * @import {Chart, Part, Parts, Ship, Ships, Text} from "./types.js"
 * @import {Html} from "./html.js"
 */

/**
 * @param {Text} text
 * @param {import("./html.js").Attributes} [more]
 * @returns {Html}
 */
export function paragraphOf(text, more = {}) {
  const classes = [text.tone, text.is_bold ? "bold" : "", more.class ?? ""];
  return html("p", { ...more, class: classes.join(" ") }, text.full);
}

/**
 * @param {Ships} figure
 * @returns {Html}
 */
export function shipsOf({ title, ships, has_buttons }) {
  /** @type {(ship: Ship, part: number) => Html} */
  const item = (ship, part) => {
    const words = [ship.name, ship.words].filter(Boolean).join(", ");
    const name = html("span", { class: "name", "aria-hidden": true }, ship.name);
    if (!has_buttons) {
      return html("li", {}, canvasOf(ship.drawing, words), name, ship.note && html("span", {}, ship.note));
    }
    const attributes = {
      "aria-label": words,
      "aria-current": ship.is_chosen,
      onclick: () => act({ type: "part", part }),
      onpointerdown: (/** @type {PointerEvent} */ event) => shownBoards()[0]?.pressPart(event, part),
      ontouchmove: holdTouch,
    };
    return html("li", {}, html("button", attributes, canvasOf(ship.drawing), name));
  };
  const attributes = { key: "ships", class: has_buttons ? "ships dock" : "ships" };
  return html("div", attributes, html("h2", {}, title), html("ul", { "aria-label": title }, ships.map(item)));
}

/**
 * @param {Chart} chart
 * @returns {Html}
 */
export function chartOf({ title, drawing, words, slider }) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => act({ type: "part", part: target.valueAsNumber - 1 });
  const range = slider && { type: "range", min: 1, max: slider.last_step, value: slider.step };
  return html(
    "figure",
    { class: "chart" },
    html("figcaption", { class: "dim" }, title),
    canvasOf(drawing, words),
    range && html("input", { ...range, "aria-label": say("shot"), oninput }),
  );
}

/**
 * @param {Parts} parts
 * @returns {Html}
 */
export function partsOf({ title, columns, headings, places }) {
  /** @type {(place: Part | null) => Html} */
  const button = (place) => {
    if (!place) {
      return html("i", {});
    }
    const attributes = {
      class: place.colour,
      "aria-current": place.is_chosen,
      onclick: () => act({ type: "part", part: place.part }),
    };
    const face = place.drawing === null ? place.text : canvasOf(place.drawing);
    return html("button", attributes, face, html("span", { class: "for-readers" }, `, ${place.words}`));
  };
  const style = `--columns: ${columns}`;
  return html(
    "div",
    { key: "parts", class: "parts", role: "group", "aria-label": title, style },
    headings.map((heading) => html("b", { class: "dim" }, heading)),
    places.map(button),
  );
}
