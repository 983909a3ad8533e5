// What the page shows below its canvas.

const MOST_ERRORS = 50;
const MOST_WORDS_READ = 64;

/** @type {Set<string>} */
export const errorsShown = new Set();
/** @type {Map<string, HTMLElement>} */
const readsShown = new Map();

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} text
 * @param {"running" | "done" | "failed"} state for scripts, as data-state of the body
 */
export function showStatus(text, state) {
  element("status").textContent = text;
  document.body.dataset.state = state;
}

/** @param {any} error an exception or a GPUError; null is none */
export function showError(error) {
  if (!error) return;
  const text = `${error.name ?? error.constructor.name}: ${error.message}`;
  if (errorsShown.has(text) || errorsShown.size >= MOST_ERRORS) return;
  errorsShown.add(text);
  element("errors").appendChild(document.createElement("li")).textContent = text;
  console.error(text);
}

/**
 * @param {string} buffer
 * @param {ArrayBuffer} range
 */
export function showRead(buffer, range) {
  const item = readsShown.get(buffer) ?? element("reads").appendChild(document.createElement("li"));
  readsShown.set(buffer, item);
  const start = range.slice(0, MOST_WORDS_READ * 4);
  const more = start.byteLength < range.byteLength ? " …" : "";
  const floats = Array.from(new Float32Array(start), (float) => Number(float.toPrecision(7)));
  item.textContent = `${buffer}\nu32: ${new Uint32Array(start).join(" ")}${more}\nf32: ${floats.join(" ")}${more}`;
}
