// A whole number with a button on each side.
import { element } from "../dom.js";

/**
 * @param {string} label
 * @param {{min?: number, max?: number, value?: number}} range
 * @param {(value: number) => unknown} onChange
 */
export function stepper(label, { min = -999, max = 999, value = 0 }, onChange) {
  const input = element("input", { type: "number", class: "rb-input", "aria-label": label, min, max, value });
  const set = (/** @type {number} */ next) => {
    value = next;
    if (input.valueAsNumber !== next) input.valueAsNumber = next;
  };
  const change = (/** @type {number} */ next) => {
    const before = value;
    set(Math.max(min, Math.min(max, Math.round(next))));
    if (value !== before) onChange(value);
  };
  input.oninput = () => input.value && input.validity.valid && change(input.valueAsNumber);
  input.onchange = () => change(input.value ? input.valueAsNumber : value);
  /** @param {string} sign @param {string} verb @param {number} step */
  const button = (sign, verb, step) =>
    element(
      "button",
      { type: "button", class: "rb-button", "aria-label": `${verb} ${label}`, onclick: () => change(value + step) },
      sign,
    );
  const parts = [
    element("span", { "aria-hidden": "true" }, label),
    button("−", "Lower", -1),
    input,
    button("+", "Raise", 1),
  ];
  return { node: element("span", { class: "rb-stepper" }, ...parts), set };
}
