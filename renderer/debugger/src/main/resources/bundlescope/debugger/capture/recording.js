// The calls made on one device, and where its frames begin.
//
// A frame is the life of one canvas texture, whatever drives the page: requestAnimationFrame, a timer or an event. It
// begins with the task that asks for a new texture, so that the uploads before getCurrentTexture belong to it.
import { Bytes, Handle, handles } from "./values.js";

/** @import { Step } from "./values.js" */

/**
 * A canvas as it was at one moment.
 * @typedef {object} Surface
 * @property {GPUCanvasContext} context
 * @property {GPUCanvasConfigurationOut} configuration
 * @property {number} width
 * @property {number} height
 */

export class Recording {
  /** @type {Step[]} */
  steps = [];
  /** @type {number[]} The index of each frame's first step. */
  frameStarts = [];
  /** @type {Set<string>} What could not be kept. */
  notes = new Set();
  /** @type {Set<string>} The members met so far that WebGPU does not have. */
  unknownKeys = new Set();
  /** @type {Promise<void>[]} Pixels that are still on their way back from the GPU. */
  readbacks = [];
  /** @type {Map<Step, Surface>} The canvas behind each getCurrentTexture and resize. */
  surfaces = new Map();
  /** @type {Map<GPUCanvasContext, Surface>} Each canvas, as last seen. */
  canvases = new Map();
  dataBytes = 0;
  submitted = false;
  configured = false;

  /** @type {Set<GPUCanvasContext>} */
  #drawnInFrame = new Set();
  #lastTexture = -1;
  /** The first step of the current task, and of the script that runs now, or -1 between them. */
  #taskStart = -1;
  #scriptStart = -1;
  #taskEnd = new MessageChannel();

  /** @param {GPUDevice} device */
  constructor(device) {
    this.device = device;
    this.deviceHandle = this.builtIn(device, "device");
    this.builtIn(device.queue, "queue");
    this.#taskEnd.port1.onmessage = () => (this.#taskStart = -1);
  }

  /**
   * @param {object} object
   * @param {string} name
   */
  builtIn(object, name) {
    const handle = Object.assign(new Handle(this, name), { name });
    handles.set(object, handle);
    return handle;
  }

  /** @param {Step} step */
  add(step) {
    if (this.#taskStart < 0) {
      this.#taskStart = this.steps.length;
      this.#taskEnd.port2.postMessage(null);
    }
    if (this.#scriptStart < 0) {
      this.#scriptStart = this.steps.length;
      queueMicrotask(() => (this.#scriptStart = -1));
    }
    this.steps.push(step);
    return step;
  }

  /**
   * Gives a step an id for its result.
   * @param {Step} step
   * @param {string} kind
   */
  assign(step, kind) {
    step.id = Object.assign(new Handle(this, kind), { origin: step, label: String(step.label ?? "") });
    return /** @type {Handle} */ (step.id);
  }

  /**
   * @param {Uint8Array} view
   * @param {string} [arrayType]
   */
  keep(view, arrayType) {
    this.dataBytes += view.byteLength;
    return new Bytes(view, arrayType);
  }

  /** @param {string} text */
  note(text) {
    this.notes.add(text);
  }

  foreignObject() {
    this.note("An object of another device was used with this one. It stands here as `objectOfAnotherDevice`.");
    return "objectOfAnotherDevice";
  }

  /**
   * Records that a canvas gave a new texture, which may begin a frame.
   * @param {Step} step the getCurrentTexture just added
   * @param {Surface} surface
   */
  acquire(step, surface) {
    const { context } = surface;
    const before = this.canvases.get(context);
    const start = [this.#taskStart, this.#scriptStart].find((index) => index > this.#lastTexture);
    const resized = before?.width !== surface.width || before.height !== surface.height;
    // One script may draw frame after frame on an OffscreenCanvas; but if it resizes, it is still in its frame.
    const newFrame = this.#drawnInFrame.has(context) ? start !== undefined || !resized : this.#lastTexture < 0;
    const otherCanvasNow = !this.#drawnInFrame.has(context) && start !== undefined && this.canvases.has(context);
    this.#lastTexture = this.steps.length - 1;
    if (newFrame || otherCanvasNow) {
      this.frameStarts.push(start ?? this.#lastTexture);
      this.#drawnInFrame.clear();
    }
    this.#drawnInFrame.add(context);
    this.canvases.set(context, surface);
    this.surfaces.set(step, surface);
  }

  /** A resize destroys the canvas texture, so it must come before a submit that still uses that texture. */
  noticeResizes() {
    for (const [context, before] of this.canvases) {
      const { width, height } = context.canvas;
      if (width === before.width && height === before.height) continue;
      const surface = { ...before, width, height };
      this.canvases.set(context, surface);
      this.surfaces.set(this.add({ call: "resize" }), surface);
    }
  }
}
