// Nothing of the offline copy runs for a reader who has not saved a game, but for the button on a game's page.
const slot = document.querySelector("[data-offline]");
if (slot) {
  /** @type {Promise<any>} */
  const installPrompt = new Promise((offer) => addEventListener("beforeinstallprompt", offer));
  import("./control.js").then(({ showControl }) => showControl(slot, installPrompt));
}

const workers = navigator.serviceWorker;
if (workers) {
  workers.onmessage = async ({ data }) => {
    if (data === "released") return location.reload();
    const { notify } = await import("../links/notice.js");
    notify("The rules have been updated. Reload to see the new version.");
  };
  // A forced reload goes round the worker, which would not hear of the new deploy.
  if (!workers.controller)
    workers.getRegistration().then((found) => found?.active?.postMessage({ action: "check" }), console.warn);
  // Back can wake a page whose version of the game has been cleared away meanwhile.
  addEventListener("pageshow", (event) => event.persisted && workers.controller?.postMessage({ action: "wake" }));
}
