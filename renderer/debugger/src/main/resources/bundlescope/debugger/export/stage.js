// The device and the canvas that a scene runs on.
import { showError } from "./display.js";

/**
 * @typedef {object} Settings
 * @property {GPUDeviceDescriptor} device
 * @property {number} width
 * @property {number} height
 * @property {Omit<GPUCanvasConfiguration, "device"> & {usage: number}} configuration
 * @property {number} frames
 * @property {boolean} keepTexture whether to draw into a texture of our own, which outlives an await, and copy that
 */
/** @typedef {(frame: number, time: number) => void | Promise<void>} DrawFrame */
/** @typedef {(stage: Stage) => Promise<DrawFrame | undefined>} SceneCode */

export class Stage {
  /** @type {GPUTexture | undefined} */
  #kept;
  #screen;
  #settings;

  /**
   * @param {Settings} settings
   * @param {HTMLCanvasElement} canvas
   */
  static async open(settings, canvas) {
    if (!navigator.gpu) throw new Error("This browser has no WebGPU. A page also needs https, localhost or a file.");
    const adapter = await navigator.gpu.requestAdapter();
    if (!adapter) throw new Error("This browser has no WebGPU adapter: WebGPU is switched off, or the GPU is barred.");
    return new Stage(await adapter.requestDevice(settings.device), canvas, settings);
  }

  /**
   * @param {GPUDevice} device
   * @param {HTMLCanvasElement} canvas
   * @param {Settings} settings
   */
  constructor(device, canvas, settings) {
    this.device = device;
    this.canvas = Object.assign(canvas, { width: settings.width, height: settings.height });
    this.#settings = settings;
    this.#screen = /** @type {GPUCanvasContext} */ (canvas.getContext("webgpu"));
    const usage = settings.keepTexture ? GPUTextureUsage.COPY_DST : settings.configuration.usage;
    this.#screen.configure({ ...settings.configuration, device, usage });
    this.context = settings.keepTexture ? { getCurrentTexture: () => this.#keptTexture() } : this.#screen;
    device.addEventListener("uncapturederror", (event) => showError(event.error));
    device.lost.then((info) => info.reason !== "destroyed" && showError(info));
  }

  resize = (/** @type {number} */ width, /** @type {number} */ height) => {
    if (!(width >= 1 && height >= 1)) throw new TypeError("A canvas is at least 1 by 1.");
    Object.assign(this.canvas, { width, height });
    this.#expire();
  };

  /** Shows what was drawn into the kept texture, and ends its life. */
  present() {
    if (!this.#kept) return;
    const encoder = this.device.createCommandEncoder();
    const size = [this.#kept.width, this.#kept.height];
    encoder.copyTextureToTexture({ texture: this.#kept }, { texture: this.#screen.getCurrentTexture() }, size);
    this.device.queue.submit([encoder.finish()]);
    this.#expire();
  }

  #keptTexture() {
    const { format, usage, viewFormats } = this.#settings.configuration;
    const size = [this.canvas.width, this.canvas.height];
    return (this.#kept ??= this.device.createTexture({ size, format, usage, viewFormats }));
  }

  #expire() {
    this.#kept?.destroy();
    this.#kept = undefined;
  }
}
