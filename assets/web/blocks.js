// The blocks of a page's body, or of a dialog's.

import { boardOf } from "./board.js";
import { canvasOf } from "./drawings.js";
import { chartOf, paragraphOf, partsOf, shipsOf } from "./figures.js";
import { html } from "./html.js";
import { listOf, tableOf } from "./rows.js";
import { say } from "./wording.js";

/**
 * @param {import("./types.js").Block} block
 * @param {import("./rows.js").RowUse} use
 * @param {string} pageTitle
 * @returns {import("./html.js").Html}
 */
export function blockOf(block, use, pageTitle) {
  switch (block.kind) {
    case "text":
      return paragraphOf(block);
    case "list":
      return listOf(block, use, pageTitle);
    case "table":
      return tableOf(block, use);
    case "share": {
      const code = block.qr_code !== null && canvasOf(block.qr_code, say("qr-code"));
      // A long link is broken after a slash, and not within a word.
      const pieces = block.text.full.split(/(?<=\w\/)/).flatMap((piece) => [piece, html("wbr", {})]);
      return html("div", { key: "share", class: "share" }, code, html("p", { class: block.text.tone }, pieces));
    }
    case "section": {
      const body = block.body.map((part) => blockOf(part, use, pageTitle));
      const attributes = { class: block.title ? "panel" : "band", tabindex: block.title ? 0 : null };
      return html("section", attributes, block.title && html("h2", {}, block.title), body);
    }
    case "board":
      return boardOf(block);
    case "ships":
      return shipsOf(block);
    case "character": {
      const line = block.line && html("q", {}, block.line);
      return html("div", { key: "character", class: "character" }, canvasOf(block.drawing, block.words), line);
    }
    case "chart":
      return chartOf(block);
    case "parts":
      return partsOf(block);
    case "lines":
      return html("div", { key: "lines", class: block.is_log ? "lines log" : "lines" }, block.lines.map((it) => paragraphOf(it)));
    case "legend": {
      const entries = block.entries.map((it) => html("li", {}, canvasOf(it.drawing, it.words), it.text));
      return html("ul", { class: "legend" }, entries);
    }
    case "headline":
      return html("p", { key: "headline", class: "headline" }, block.text);
  }
}
