// Plain WebGPU, with each thing that a capture finds hard: mapped writes, an image, a layout taken from an asynchronous
// pipeline, a bundle recorded at load, a resize, frames driven by a timer, and a second device.
import { canvas, play, tiles } from "./stage.js";

async function greedyDevice() {
  const adapter = /** @type {GPUAdapter} */ (await navigator.gpu.requestAdapter());
  const { maxBufferSize, maxStorageBuffersPerShaderStage } = adapter.limits;
  const requiredFeatures = /** @type {GPUFeatureName[]} */ ([...adapter.features]);
  return adapter.requestDevice({
    requiredFeatures,
    requiredLimits: { maxBufferSize, maxStorageBuffersPerShaderStage },
  });
}

(await greedyDevice()).createSampler({ label: "of the probe" });
const device = await greedyDevice();
const context = /** @type {GPUCanvasContext} */ (canvas.getContext("webgpu"));
const format = "rgba8unorm";
context.configure({ device, format });

const module = device.createShaderModule({
  label: "sprite shader",
  code: `
    @group(0) @binding(0) var<uniform> shift: vec2f;
    @group(0) @binding(1) var image: texture_2d<f32>;
    struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f }

    @vertex fn vs(@location(0) corner: vec2f) -> Varyings {
      return Varyings(vec4f(corner - 0.5 + shift, 0, 1), corner);
    }

    @fragment fn fs(in: Varyings) -> @location(0) vec4f {
      return textureLoad(image, vec2u(in.uv * 63), 0);
    }`,
});
const pipeline = await device.createRenderPipelineAsync({
  label: "sprite",
  layout: "auto",
  vertex: {
    module,
    buffers: [{ arrayStride: 8, attributes: [{ shaderLocation: 0, offset: 0, format: "float32x2" }] }],
  },
  fragment: { module, targets: [{ format }] },
  primitive: { topology: "triangle-strip" },
});

const corners = device.createBuffer({
  label: "sprite",
  size: 32,
  usage: GPUBufferUsage.VERTEX,
  mappedAtCreation: true,
});
new Float32Array(corners.getMappedRange()).set([0, 0, 1, 0, 0, 1, 1, 1]);
corners.unmap();

const { TEXTURE_BINDING, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
const image = device.createTexture({ size: [64, 64], format, usage: TEXTURE_BINDING | COPY_DST | RENDER_ATTACHMENT });
image.label = "1st imáge";
device.queue.copyExternalImageToTexture({ source: tiles(), flipY: true }, { texture: image }, [64, 64]);

// One feature and one limit of the many that the device has are really used.
device.createTexture({ size: [1, 1], format: "depth32float-stencil8", usage: TEXTURE_BINDING });
device.createBindGroupLayout({
  entries: Array.from({ length: 9 }, (_, binding) => ({
    binding,
    visibility: GPUShaderStage.COMPUTE,
    buffer: { type: "storage" },
  })),
});

const shift = device.createBuffer({
  label: "device",
  size: 8,
  usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
});
const entries = [
  { binding: 0, resource: { buffer: shift } },
  { binding: 1, resource: image.createView() },
];
const recorder = device.createRenderBundleEncoder({ colorFormats: [format] });
recorder.setPipeline(pipeline);
recorder.setVertexBuffer(0, corners);
recorder.setBindGroup(
  0,
  device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
  new Uint32Array(4),
  1,
  0,
);
recorder.draw(4);
const bundles = new Set([recorder.finish({ label: "sprites" })]);

const heap = new Float32Array(1 << 20);
await play(
  (frame) => {
    if (frame === 3) Object.assign(canvas, { width: 200, height: 160 });
    heap.set([frame * 0.04, -0.1], 1000);
    device.queue.writeBuffer(shift, 0, heap, 1000, 2);
    const encoder = device.createCommandEncoder();
    const view = context.getCurrentTexture().createView();
    const clearValue = { r: 0.1, g: 0.1, b: 0.2, a: 1 };
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view, clearValue, loadOp: "clear", storeOp: "store" }],
    });
    pass.executeBundles(bundles.values());
    pass.end();
    device.queue.submit([encoder.finish()]);
  },
  // A timer's task, but only once the browser has shown the frame before.
  () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20))),
);
