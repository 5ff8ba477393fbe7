// Finds out why the socket does not open, which a browser does not tell a page.

import { pageLanguage } from "./wording.js";

const WAIT_FOR_ANSWER = 3000;

/**
 * Moves the page if it is at the wrong address, as at http:// where the server is at https://.
 * @returns {Promise<string | null>} The reason, or null if the server cannot be reached at all.
 */
export async function whySocketFails() {
  try {
    const signal = AbortSignal.timeout(WAIT_FOR_ANSWER);
    const response = await fetch(`/socket?language=${pageLanguage()}`, { method: "POST", signal });
    /** @type {{reason?: string, "move-to"?: string}} */
    const explanation = await response.json();
    if (explanation["move-to"]) {
      location.replace(explanation["move-to"] + location.pathname + location.search);
    }
    return explanation.reason ?? null;
  } catch {
    return null;
  }
}
