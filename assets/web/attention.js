// Keeps the player's attention: the screen stays awake in a live game, and a hidden tab can notify them.

import { html } from "./html.js";
import { remember, remembered } from "./session.js";
import { pageLanguage, say } from "./wording.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;
let wantsScreenAwake = false;

/** @param {boolean} isWanted */
export function keepScreenAwake(isWanted) {
  wantsScreenAwake = isWanted;
  if (isWanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

/** @returns {boolean} */
function wantsNotifications() {
  return window.Notification?.permission === "granted" && remembered("notifications") === "on";
}

/**
 * There is none on a page that is not encrypted, or on an iPhone until the game is on its home screen.
 * @param {() => void} onChange
 * @returns {import("./html.js").Child}
 */
export function notificationSwitch(onChange) {
  if (!window.Notification || !navigator.serviceWorker) {
    return null;
  }
  if (Notification.permission === "denied") {
    return html("p", { key: "notify", class: "dim" }, say("notify-blocked"));
  }
  const isOn = wantsNotifications();
  const onclick = async () => {
    remember("notifications", isOn ? "off" : "on");
    await Notification.requestPermission();
    onChange();
  };
  const attributes = { key: "notify", role: "switch", "aria-checked": String(isOn), onclick };
  return html("button", attributes, say("notify"));
}

/** @param {string} text */
export async function notifyIfHidden(text) {
  if (document.hidden && wantsNotifications()) {
    // A phone shows a notification only from a service worker.
    const registration = await navigator.serviceWorker.ready;
    const options = { body: text, tag: "call", renotify: true, icon: "/files/icon-192.png" };
    await registration.showNotification(document.title, options);
  }
}

async function withdrawNotifications() {
  const registration = await navigator.serviceWorker.ready;
  for (const notification of await registration.getNotifications()) {
    notification.close();
  }
}

/** A worker at a new address is installed afresh, and so keeps its page in the new language. */
export function startServiceWorker() {
  navigator.serviceWorker?.register(`/files/worker.js?language=${pageLanguage()}`, { scope: "/" }).catch(() => {});
}

// Safari grants the lock only soon after a tap, and a system may take it back.
addEventListener("pointerup", async () => {
  const asked = wakeLock;
  const lock = await asked;
  if (asked === wakeLock && (!lock || lock.released)) {
    wakeLock = null;
    keepScreenAwake(wantsScreenAwake);
  }
});

document.addEventListener("visibilitychange", () => {
  // A browser lets go of the lock whenever the tab is hidden.
  keepScreenAwake(wantsScreenAwake);
  if (!document.hidden && wantsNotifications()) {
    withdrawNotifications();
  }
});
