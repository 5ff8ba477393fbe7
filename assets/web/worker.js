// The service worker. It keeps only the page that stands in for the game, so it can never serve an old script.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const OFFLINE_PAGE = `/files/offline.html${location.search}`;
/** What a proxy answers when the server behind it is away. */
const GATEWAY_ERRORS = [502, 503, 504];

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function pageFor(request) {
  const response = await fetch(request).catch(() => null);
  if (response && !GATEWAY_ERRORS.includes(response.status)) {
    return response;
  }
  return (await caches.match(OFFLINE_PAGE, { ignoreVary: true })) ?? response ?? Response.error();
}

async function showGame() {
  const [tab] = await worker.clients.matchAll({ type: "window" });
  await (tab ? tab.focus() : worker.clients.openWindow("/"));
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open("offline").then((cache) => cache.add(OFFLINE_PAGE)));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") {
    event.respondWith(pageFor(event.request));
  }
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame());
});
