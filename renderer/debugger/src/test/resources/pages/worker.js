// Draws frame after frame in one script, with the capture script loaded first.
import { open } from "./clear.js";

await import(String(new URL("/capture.js", location.href)));
const canvas = new OffscreenCanvas(8, 8);
const { clear } = await open(canvas);
for (let frame = 0; frame <= 10; frame++) {
  clear(frame);
  canvas.transferToImageBitmap();
}
