// The least that draws a frame, for a page or a worker.

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export async function open(canvas) {
  const adapter = /** @type {GPUAdapter} */ (await navigator.gpu.requestAdapter());
  const device = await adapter.requestDevice();
  return { device, clear: clearer(device, canvas) };
}

/**
 * @param {GPUDevice} device
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 */
export function clearer(device, canvas) {
  const context = /** @type {GPUCanvasContext} */ (canvas.getContext("webgpu"));
  context.configure({ device, format: "rgba8unorm" });
  return (/** @type {number} */ red) => {
    const encoder = device.createCommandEncoder();
    const view = context.getCurrentTexture().createView();
    const clearValue = [red / 255, 0, 0, 1];
    encoder.beginRenderPass({ colorAttachments: [{ view, clearValue, loadOp: "clear", storeOp: "store" }] }).end();
    device.queue.submit([encoder.finish()]);
  };
}

/** @param {(frame: number) => void} draw */
export async function threeFrames(draw) {
  for (let frame = 0; frame < 3; frame++) {
    await new Promise(requestAnimationFrame);
    draw(frame);
  }
}
