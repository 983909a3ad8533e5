// Pages that are hard to capture. The address names one, as in corners.html?mistakes.
import { clearer, open, threeFrames } from "./clear.js";
import { canvas, tiles } from "./stage.js";

/** @type {Record<string, () => Promise<unknown>>} */
const PAGES = {
  async losses() {
    new Worker(new URL("clear.js", import.meta.url), { type: "module" });
    const { device, clear } = await open(canvas);
    const clearOther = clearer(device, new OffscreenCanvas(4, 4));
    const layout = device.createBindGroupLayout({
      entries: [{ binding: 0, visibility: GPUShaderStage.FRAGMENT, externalTexture: {} }],
    });
    await threeFrames((frame) => {
      const source = new VideoFrame(tiles(), { timestamp: 0 });
      device.createBindGroup({ layout, entries: [{ binding: 0, resource: device.importExternalTexture({ source }) }] });
      source.close();
      clear(100 + frame);
      clearOther(7);
    });
  },

  async mistakes() {
    const { device, clear } = await open(canvas);
    /** @type {string[]} What the page itself sees, which the capture must not change. */
    const seen = [];
    const note = (/** @type {any} */ error) => seen.push(error.name ?? error.constructor.name);
    const buffer = device.createBuffer({ size: 16, usage: GPUBufferUsage.COPY_DST });
    try {
      device.queue.writeBuffer(buffer, 0, new Float32Array(2), 1, 2);
    } catch (error) {
      note(error);
    }
    device.pushErrorScope("validation");
    device.queue.writeBuffer(buffer, 16, new Float32Array([NaN, -0]));
    note(await device.popErrorScope());
    const module = device.createShaderModule({ code: "" });
    await device.createComputePipelineAsync({ layout: "auto", compute: { module } }).catch(note);
    for (const id of [7, 8]) device.createSampler(/** @type {GPUSamplerDescriptor} */ ({ magfilter: "linear", id }));
    Object.assign(globalThis, { seen });
    await threeFrames(clear);
  },

  /** Shaders that enable an extension, and use it only if the address ends in &used. */
  async extensions() {
    const adapter = /** @type {GPUAdapter} */ (await navigator.gpu.requestAdapter());
    const device = await adapter.requestDevice({ requiredFeatures: ["subgroups", "clip-distances"] });
    const body = location.search.endsWith("&used") ? "_ = size;" : "/* _ = size; */";
    const main = `@compute @workgroup_size(1) fn main(@builtin(subgroup_size) size: u32) { ${body} }`;
    device.createShaderModule({ code: `enable clip_distances;\nenable subgroups;\n${main}` });
    await threeFrames(clearer(device, canvas));
  },

  async once() {
    const { clear } = await open(canvas);
    clear(42);
  },

  async worker() {
    new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  },
};

await PAGES[location.search.slice(1).split("&")[0]]();
