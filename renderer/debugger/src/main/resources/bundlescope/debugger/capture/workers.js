// Keeps track of workers. A worker that loads the script captures by itself, but cannot download: it hands its scene to
// the page through a BroadcastChannel, which never leaves the browser and the page's origin.
import { wrapMethod } from "./hooks.js";

export class Workers {
  /** @type {string[]} The address of each worker that the page started. */
  #started = [];
  /** @type {Set<string>} Those of them that loaded the script. */
  #capturing = new Set();
  #channel = new BroadcastChannel("bundlescope-capture");

  /**
   * @param {(file: Blob) => void} onScene called with a scene that one of this page's workers captured
   * @param {() => void} onCanvasGiven called when the page gives a canvas away, as it does for a worker to draw on
   */
  constructor(onScene, onCanvasGiven) {
    if (!globalThis.document) {
      this.#channel.postMessage({ address: location.href });
      return;
    }
    globalThis.Worker = new Proxy(Worker, {
      construct: (target, args, newTarget) => {
        const worker = Reflect.construct(target, args, newTarget);
        this.#started.push(new URL(args[0], document.baseURI).href);
        return worker;
      },
    });
    wrapMethod(HTMLCanvasElement.prototype, "transferControlToOffscreen", (original, canvas, args) => {
      onCanvasGiven();
      return original.apply(canvas, args);
    });
    this.#channel.onmessage = ({ data: { address, file } }) => {
      if (!this.#started.includes(address)) return;
      this.#capturing.add(address);
      if (file) onScene(file);
    };
  }

  /** @param {Blob} file */
  handToPage(file) {
    this.#channel.postMessage({ address: location.href, file });
  }

  notes() {
    const deaf = [...new Set(this.#started)].filter((address) => !this.#capturing.has(address));
    const nameOf = (/** @type {string} */ address) => new URL(address).pathname.match(/\/([\w.-]+\.m?js)$/)?.[1];
    return deaf.map(
      (address) =>
        `Any WebGPU calls of the worker \`${nameOf(address) ?? "(inline)"}\`, which did not load the capture script.`,
    );
  }
}
