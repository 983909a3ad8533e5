// The calls that bring data in. Only the bytes that a call uses are kept: a page may pass its whole WebAssembly heap.
import { FORMATS } from "./tables.js";
import { byteView, extentOf } from "./values.js";

/** @import { Recording } from "./recording.js" */
/** @import { Step } from "./values.js" */

const LARGEST_BLOCK_BYTES = 16;
const ROW_ALIGNMENT = 256;

/**
 * For writeBuffer and setImmediates, whose offset and size count the elements of the array.
 * @param {Step} step
 * @param {Recording} recording
 * @param {any} data
 * @param {string} sizeKey
 */
export function keepRange(step, recording, data, sizeKey) {
  const bytes = byteView(data);
  const elementBytes = data.BYTES_PER_ELEMENT ?? 1;
  const start = Math.trunc(step.dataOffset ?? 0) * elementBytes;
  const end = step[sizeKey] === undefined ? bytes.length : start + Math.trunc(step[sizeKey]) * elementBytes;
  if (start >= 0 && start <= end && end <= bytes.length) {
    step.data = recording.keep(bytes.subarray(start, end), data[Symbol.toStringTag]);
    delete step.dataOffset;
    delete step[sizeKey];
  } else {
    // The browser threw, and the scene will too.
    Object.assign(step, { data: recording.keep(bytes), dataOffset: start || 0, [sizeKey]: end - start || 0 });
  }
}

/**
 * For writeTexture.
 * @param {Step} step
 * @param {Recording} recording
 * @param {AllowSharedBufferSource} data
 */
export function keepTexels(step, recording, data) {
  const bytes = byteView(data);
  const [width, height, depth] = extentOf(step.size);
  const { offset = 0, bytesPerRow = width * LARGEST_BLOCK_BYTES, rowsPerImage = height } = step.dataLayout ?? {};
  const atMost = bytesPerRow * (rowsPerImage * Math.max(depth - 1, 0) + height);
  const inRange = offset >= 0 && offset <= bytes.length && atMost >= 0;
  step.data = recording.keep(inRange ? bytes.subarray(offset, offset + atMost) : bytes);
  if (inRange) delete step.dataLayout?.offset;
}

/**
 * Makes the step that stands for copyExternalImageToTexture: a writeTexture. The browser decodes, flips, premultiplies
 * and converts in its own way, so the same copy is made into a spare texture and read back. Error scopes keep the page
 * from hearing of it. The caller has switched recording off.
 * @param {Recording} recording
 * @param {Step} step with the destination and size filled in
 * @param {GPUCopyExternalImageSourceInfo} source
 * @param {GPUCopyExternalImageDestInfo} destination
 */
export function keepImage(recording, step, source, { texture, colorSpace, premultipliedAlpha }) {
  const { device } = recording;
  const { format } = texture;
  const [width, height, depth] = extentOf(step.size);
  const rowBytes = width * (FORMATS[format]?.blockBytes ?? LARGEST_BLOCK_BYTES);
  const bytesPerRow = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT;
  Object.assign(step, { data: recording.keep(new Uint8Array()), dataLayout: { bytesPerRow: rowBytes } });
  if (width * height * depth === 0) return;
  if (!(texture.usage & GPUTextureUsage.RENDER_ATTACHMENT)) {
    step.off = true;
    recording.note("A copyExternalImageToTexture failed in the page, as its texture lacks RENDER_ATTACHMENT usage.");
    return;
  }

  device.pushErrorScope("out-of-memory");
  device.pushErrorScope("validation");
  const size = [width, height];
  const { COPY_SRC, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
  const spare = device.createTexture({ size, format, usage: COPY_SRC | COPY_DST | RENDER_ATTACHMENT });
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const staging = device.createBuffer({ size: bytesPerRow * height, usage });
  device.queue.copyExternalImageToTexture(source, { texture: spare, colorSpace, premultipliedAlpha }, size);
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture: spare }, { buffer: staging, bytesPerRow }, size);
  device.queue.submit([encoder.finish()]);
  spare.destroy();
  const outcome = Promise.all([device.popErrorScope(), device.popErrorScope(), staging.mapAsync(GPUMapMode.READ)]);

  const readBack = async () => {
    const [invalid, exhausted] = await outcome;
    if (invalid || exhausted) throw new Error((invalid ?? exhausted)?.message);
    const padded = new Uint8Array(staging.getMappedRange());
    const packed = new Uint8Array(rowBytes * height);
    for (let y = 0; y < height; y++) packed.set(padded.subarray(y * bytesPerRow).subarray(0, rowBytes), y * rowBytes);
    step.data = recording.keep(packed);
  };
  const giveUp = () => {
    step.off = true;
    recording.note(`An image of ${width} by ${height} could not be read back, so its copy is switched off.`);
  };
  recording.readbacks.push(
    readBack()
      .catch(giveUp)
      .finally(() => staging.destroy()),
  );
}
