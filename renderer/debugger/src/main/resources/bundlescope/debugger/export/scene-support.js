// What a scene's code may call, beside WebGPU.

/** @param {number} n gives a number in [0, 1) that looks random */
export function hash(n) {
  let x = n >>> 0;
  for (let round = 0; round < 2; round++) x = Math.imul(x ^ (x >>> 16), 0x45d9f3b);
  return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T[]} items
 */
export function repeat(count, items) {
  return Array.from({ length: count }, (_, index) => items(index)).flat();
}

/** @param {string} text */
export function base64(text) {
  return Uint8Array.fromBase64(text);
}

/** @param {ArrayBufferView} array */
function bytesOf(array) {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** @param {ArrayBufferView[]} arrays */
export function joinBytes(arrays) {
  const bytes = new Uint8Array(arrays.reduce((sum, array) => sum + array.byteLength, 0));
  let offset = 0;
  for (const array of arrays) {
    bytes.set(bytesOf(array), offset);
    offset += array.byteLength;
  }
  return bytes;
}

/**
 * @param {ArrayBuffer} range
 * @param {ArrayBufferView} data
 */
export function fillRange(range, data) {
  new Uint8Array(range).set(bytesOf(data));
}
