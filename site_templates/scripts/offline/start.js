// Nothing of the offline copy runs for a reader who has not saved a game, but for the button on a game's page.
const slot = document.querySelector("[data-offline]");
if (slot) {
  /** @type {Promise<any>} */
  const installPrompt = new Promise((offer) => addEventListener("beforeinstallprompt", offer));
  import("./control.js").then(({ showControl }) => showControl(slot, installPrompt));
}

// Back can wake a page whose version of the game has been replaced meanwhile.
addEventListener("pageshow", (event) => {
  const controller = event.persisted && navigator.serviceWorker?.controller;
  if (!controller) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: stillHeld }) => stillHeld || location.reload();
  controller.postMessage({ action: "wake" }, [port2]);
});
