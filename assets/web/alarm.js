// One timer, which rings within a second of its time even in a hidden tab. There Chrome holds back for up to a minute
// any timer that a chain of other timers has set, so this one is always set from a message.

/** A longer delay would overflow, and ring at once. */
const LONGEST_MS = 2 ** 31 - 1;

const channel = new MessageChannel();
let due = Infinity;

/** @param {number} milliseconds If the alarm is set for earlier than that, it stays so. */
export function set(milliseconds) {
  const time = performance.now() + milliseconds;
  if (time >= due) return;
  due = time;
  channel.port1.postMessage(null);
}

/** @param {() => void} listener */
export function onRing(listener) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const ring = () => {
    due = Infinity;
    listener();
  };
  channel.port2.onmessage = () => {
    clearTimeout(timer);
    timer = setTimeout(ring, Math.min(Math.ceil(due - performance.now()), LONGEST_MS));
  };
}
