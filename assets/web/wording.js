// The page's own messages, which the server takes from web.ftl. src/server/web/wording.rs is the other end.

import { element } from "./element.js";

/** @type {Record<string, string>} */
let pageMessages = JSON.parse(element("#messages", HTMLScriptElement).text);

export function pageLanguage() {
  return document.documentElement.lang;
}

/**
 * @param {string} id A literal, as the server looks for it in the script.
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
  return pageMessages[id].replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} messages
 */
export function changeLanguage(tag, messages) {
  document.documentElement.lang = tag;
  pageMessages = messages;
  document.querySelectorAll("[data-say]").forEach((it) => {
    const holder = it.getAttributeNode("aria-label") ?? it;
    holder.textContent = say(it.getAttribute("data-say") ?? "");
  });
}

/**
 * A link's language must not come back at a reload, once the player has chosen another.
 * @param {string} address
 * @returns {string}
 */
export function withoutOtherLanguage(address) {
  const url = new URL(location.origin + address);
  if (url.searchParams.get("language")?.toLowerCase().startsWith(pageLanguage()) ?? true) {
    return address;
  }
  url.searchParams.delete("language");
  return url.pathname + url.search;
}
