// Gives each control on the canvas an unseen element in the same place, for screen readers to find and press.

/**
 * @typedef {object} Mirrored
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {boolean | null} checked
 * @property {boolean} disabled
 * @property {boolean} focused
 * @property {[number, number, number, number]} place
 */

const canvas = /** @type {HTMLElement} */ (document.getElementById("app"));
const container = /** @type {HTMLElement} */ (document.getElementById("controls"));
const PRESSABLE = ["button", "radio", "checkbox"];

/** @type {Map<string, {element: HTMLElement, shown: string}>} Elements are kept, so that a reader keeps its place. */
let known = new Map();

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null} value
 */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * @param {Mirrored} control
 * @returns {HTMLElement}
 */
function create({ id, role }) {
  const element = document.createElement(PRESSABLE.includes(role) ? "button" : "div");
  element.id = `control-${id}`;
  element.dataset.id = id;
  element.setAttribute("role", role);
  // Tab stays with the canvas, which has its own order.
  if (PRESSABLE.includes(role) || role === "textbox") element.tabIndex = -1;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Mirrored} control
 */
function update(element, { role, name, value, checked, disabled, place }) {
  const isNamedByText = PRESSABLE.includes(role) || role === "paragraph";
  element.textContent = isNamedByText ? name : value;
  setAttribute(element, "aria-label", isNamedByText ? null : name);
  setAttribute(element, role === "button" ? "aria-pressed" : "aria-checked", checked);
  setAttribute(element, "aria-disabled", disabled && PRESSABLE.includes(role) ? true : null);
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {string} json Every control, in reading order. */
export function mirror(json) {
  /** @type {Mirrored[]} */
  const controls = JSON.parse(json);
  const before = known;
  known = new Map();
  for (const control of controls) {
    const key = `${control.role} ${control.id}`;
    const element = before.get(key)?.element ?? create(control);
    const shown = JSON.stringify(control);
    if (shown !== before.get(key)?.shown) update(element, control);
    known.set(key, { element, shown });
  }
  for (const [key, { element }] of before) {
    if (!known.has(key)) element.remove();
  }
  let next = container.firstElementChild;
  for (const { element } of known.values()) {
    if (element === next) next = element.nextElementSibling;
    else container.insertBefore(element, next);
  }
  const focused = controls.find((control) => control.focused);
  setAttribute(canvas, "aria-activedescendant", focused ? `control-${focused.id}` : null);
  // eframe types through one input of its own, which stands for whichever text box has the focus.
  document.querySelector("input")?.setAttribute("aria-label", focused?.name ?? document.title);
}

/** @param {(id: string, focus: boolean) => void} request */
export function onAction(request) {
  container.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.id) return;
    const takesKeys = ["textbox", "group"].includes(target.getAttribute("role") ?? "");
    // The app hears keys only through the canvas.
    if (takesKeys) canvas.focus();
    request(target.dataset.id, takesKeys);
  });
}
