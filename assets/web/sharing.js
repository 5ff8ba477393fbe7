// Hands text to the player: by the share sheet on a phone, and otherwise by the clipboard.

import { element } from "./element.js";

const copyingDialog = element("#copying", HTMLDialogElement);
const copiedField = element("#copied", HTMLTextAreaElement);

/**
 * Shares or copies the text. Where neither is allowed, as on an unencrypted page, a dialog shows it.
 * @param {string} text
 * @returns {Promise<boolean>} Whether the text was copied, which the caller must then tell the player.
 */
export async function share(text) {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ text })) {
    try {
      await navigator.share({ text });
      return false;
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (wasCancelled) {
        return false;
      }
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    copiedField.value = text;
    copyingDialog.showModal();
    copiedField.select();
    return false;
  }
}
