// Starts the service worker, once the page has stopped fetching.
window.addEventListener("magic-squares-whole", async () => {
  try {
    const isKept = Boolean(navigator.serviceWorker.controller);
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (isKept) await registration.update();
  } catch {
    // Offline, on plain http, or with storage blocked. The page works all the same.
  }
});
