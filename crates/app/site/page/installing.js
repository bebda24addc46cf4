// Keeps the site for use offline, and offers each new version.

import { showNotice } from "./notice.js";
import { scriptAddress } from "./scripts.js";

/** @returns {Promise<void>} */
export async function workOffline() {
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register(scriptAddress("../service-worker.js"));
    let current = registration.active;
    let isAsked = false;
    const reload = () => {
      isAsked = true;
      if (registration.waiting) registration.waiting.postMessage("take over");
      else location.reload();
    };
    const offer = () => showNotice("version", "A new version is ready.", { label: "Reload", act: reload });
    const offerIfWaiting = () => registration.active && registration.waiting && offer();
    const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
    registration.addEventListener("updatefound", watch);
    watch();
    offerIfWaiting();
    workers.addEventListener("controllerchange", () => {
      // Another tab may have asked, and this one may hold what could not be stored.
      if (isAsked) location.reload();
      else if (current) offer();
      current = workers.controller;
    });
  } catch {
    // Without HTTPS or storage there is no service worker, and the site works online.
  }
}
