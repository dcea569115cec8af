// A thinker. Its first message is the compiled module, and each later one is a request in JSON.
import { initSync, think } from "./pegstar.js";

/** @param {MessageEvent<WebAssembly.Module | string>} message */
self.onmessage = ({ data }) => {
  if (typeof data === "string") {
    think(data, (reply) => self.postMessage(reply));
  } else {
    initSync({ module: data });
  }
};
