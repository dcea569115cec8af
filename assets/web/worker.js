// A thinker. Its first message is the compiled module, and each later one is a request in JSON, or "null" to stop.
// It works in slices, and between them lets messages in, so it can be stopped without losing what it has learned.
import { assign, initSync, think } from "./pegstar.js";

// A message to itself waits its turn behind the page's, without the delay that a timer would add.
const { port1: bell, port2: rope } = new MessageChannel();
let isDue = false;

function planSlice() {
  if (!isDue) rope.postMessage(null);
  isDue = true;
}

bell.onmessage = () => {
  isDue = false;
  if (think((reply) => self.postMessage(reply))) planSlice();
};

/** @param {MessageEvent<WebAssembly.Module | string>} message */
self.onmessage = ({ data }) => {
  if (typeof data === "string") {
    assign(data);
    planSlice();
  } else {
    initSync({ module: data });
  }
};
