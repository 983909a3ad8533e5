// What the test pages share: the canvas, an image to use as a texture, and a loop that keeps each frame's picture.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/** @type {string[]} Each frame as Chromium drew it, as the data address of a PNG. */
const pictures = [];
Object.assign(globalThis, { pictures });

/** Four colours in a pattern that shows a flip or a swap of channels. */
export function tiles(size = 64) {
  const image = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
  const half = size / 2;
  for (const [index, colour] of ["#e44", "#4c6", "#48e", "#fd5"].entries()) {
    pen.fillStyle = colour;
    pen.fillRect((index % 2) * half, (index >> 1) * half, half, half);
  }
  return image;
}

/**
 * Draws one frame more than the tests capture.
 * @param {(frame: number) => void} draw
 * @param {() => Promise<unknown>} [pause] what to wait for between frames
 */
export async function play(draw, pause = () => new Promise(requestAnimationFrame)) {
  for (let frame = 0; frame <= 6; frame++) {
    await pause();
    draw(frame);
    pictures.push(canvas.toDataURL());
  }
}
