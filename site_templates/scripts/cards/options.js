// How a deck is printed. The same names serve the form, the address and storage.

/** Widths and heights in millimetres. @type {Record<string, [number, number]>} */
const SIZES = { poker: [63, 88], bridge: [57, 89], mini: [44, 63], tarot: [70, 120] };
const LETTER_REGIONS = ["US", "CA", "MX", "CL", "CO", "VE", "PH"];

const DEFAULTS = {
  size: "poker",
  width: 63,
  height: 88,
  paper: usualPaper(),
  style: "colour",
  bleed: 0,
  backs: "none",
  right: 0,
  down: 0,
  calibrate: false,
  names: true,
  marks: true,
  notes: true,
  qr: true,
};

/** @typedef {typeof DEFAULTS} Options */

/** These suit one reader's printer, so a shared link leaves them out. */
export const PRINTER_OPTIONS = ["paper", "right", "down", "calibrate"];

/** Browsers all over the world are set to American English, so the time zone has to agree. */
function usualPaper() {
  const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const region = new Intl.Locale(locale).maximize().region ?? "";
  return LETTER_REGIONS.includes(region) && /^America\/|Honolulu|Manila/.test(timeZone) ? "letter" : "a4";
}

/** The options in a form. Its controls say which values are allowed. */
export class OptionsForm {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.controls = /** @type {HTMLInputElement[]} */ ([...form.elements]);
    this.values = { ...DEFAULTS };
    this.set({});
  }

  /**
   * @param {Record<string, unknown>} given as text or as typed values
   * @returns {string[]} a message for each value that was refused
   */
  set(given) {
    const faults = [];
    for (const control of this.controls) {
      if (given[control.name] === undefined) continue;
      write(control, given[control.name]);
      const fault = this.take(control);
      if (fault) faults.push(fault);
    }
    for (const control of this.controls) write(control, Reflect.get(this.values, control.name));
    this.showRelevant();
    return faults;
  }

  /** Takes a control's value, or says what is wrong with it. @param {HTMLInputElement} control */
  take(control) {
    const { type, name, value, min, max } = control;
    if (type === "number" && !control.validity.valid) return `The option “${name}” takes ${min} to ${max} mm.`;
    if (value === "") return `The option “${name}” has no such choice.`;
    Reflect.set(this.values, name, type === "checkbox" ? control.checked : type === "number" ? Number(value) : value);
    this.showRelevant();
    return "";
  }

  /** @returns {Options} with the size in `width` and `height`, and with nothing on that does not apply */
  get current() {
    const [width, height] = SIZES[this.values.size] ?? [this.values.width, this.values.height];
    return { ...this.values, width, height, calibrate: this.values.calibrate && isDuplex(this.values) };
  }

  /** The options that differ from the defaults. */
  get changed() {
    return Object.entries(this.values).filter(([name, value]) => value !== Reflect.get(DEFAULTS, name));
  }

  showRelevant() {
    const { size, backs, paper } = this.values;
    const [custom, duplex] = [size === "custom", isDuplex(this.values)];
    /** @type {Record<string, boolean>} */
    const shown = { width: custom, height: custom, right: duplex, down: duplex, calibrate: duplex };
    Object.assign(shown, { names: backs !== "none", marks: paper !== "card" });
    for (const control of this.controls)
      control.closest("label")?.toggleAttribute("hidden", shown[control.name] === false);
  }
}

/** Whether one sheet is printed on both sides. @param {Options} options */
const isDuplex = ({ backs, paper }) => (backs === "long" || backs === "short") && paper !== "card";

/** @param {HTMLInputElement} control @param {unknown} value */
function write(control, value) {
  if (control.type === "checkbox") control.checked = !["false", "0", "no", "off"].includes(String(value));
  else control.value = String(value).toLowerCase();
}
