// Loads the app, shows progress, and says so plainly if it cannot run.
import init from "./pegstar.js";

const french = navigator.language.toLowerCase().startsWith("fr");
const words = french
  ? {
      loading: "Chargement de Pegstar…",
      noWebGl: "Pegstar a besoin de WebGL, que ce navigateur ne propose pas ou a désactivé.",
      failed: "Pegstar n’a pas pu démarrer : ",
    }
  : {
      loading: "Loading Pegstar…",
      noWebGl: "Pegstar needs WebGL, which this browser lacks or has switched off.",
      failed: "Pegstar could not start: ",
    };
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

/** @param {string} sentence */
function giveUp(sentence) {
  message.textContent = sentence;
  progress.remove();
}

/** @returns {boolean} */
function hasWebGl() {
  const probe = document.createElement("canvas");
  const context = probe.getContext("webgl2") ?? probe.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * Chromium's device emulation reports the host's pixels for an element but the phone's ratio for the window, which
 * would magnify the app. Without the exact size, the app works it out from the ratio.
 * @returns {Promise<void>}
 */
function distrustEmulatedPixels() {
  return new Promise((done) => {
    const observer = new ResizeObserver(([entry]) => {
      const exact = entry.devicePixelContentBoxSize?.[0].inlineSize;
      if (Math.abs(exact - entry.contentRect.width * devicePixelRatio) > 2) {
        Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
      }
      observer.disconnect();
      done();
    });
    observer.observe(document.body);
  });
}

/** @returns {Promise<Response>} The module, counted into the progress bar as it arrives. */
async function download() {
  const response = await fetch(new URL("pegstar_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

// What the app calls.
Object.assign(window, {
  /** @param {string | undefined} failure */
  pegstarStarted: (failure) => (failure ? giveUp(words.failed + failure) : document.getElementById("loading")?.remove()),
  pegstarWorker: () => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
});

document.documentElement.lang = french ? "fr" : "en";
message.textContent = words.loading;
if (hasWebGl()) {
  try {
    await init({ module_or_path: download().finally(distrustEmulatedPixels) });
    // Offline use is a bonus: private windows and plain HTTP do without it.
    navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => {});
  } catch (error) {
    giveUp(words.failed + error);
  }
} else {
  giveUp(words.noWebGl);
}
