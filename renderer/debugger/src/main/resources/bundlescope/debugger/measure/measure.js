// Times the scene with and without bundles, and posts the figures to the server that the page came from.
//
// A browser's timer is coarse, and it validates and submits in another process. So frames are timed in batches, from the
// first call until onSubmittedWorkDone. The two variants take turns, so that a change of load or clock rate hits both.
import { withoutBundles } from "../export/direct.js";
import { errorsShown, showError, showStatus } from "../export/display.js";
import { Stage } from "../export/stage.js";

/** @import { DrawFrame, SceneCode, Settings } from "../export/stage.js" */

const BATCH_MILLISECONDS = 40;
const MOST_FRAMES_IN_BATCH = 512;
const ROUNDS = { least: 5, most: 21, milliseconds: 6000 };

class Variant {
  /** @type {{scriptMicros: number[], frameMicros: number[]}} For one frame, from each batch. */
  samples = { scriptMicros: [], frameMicros: [] };
  #frame = 0;
  #batchFrames = 1;

  /**
   * @param {Stage} stage
   * @param {DrawFrame} drawFrame
   * @param {number} frames the scene's length. Its last frame is the one that is timed, as a capture loads in its first.
   */
  constructor(stage, drawFrame, frames) {
    this.stage = stage;
    this.drawFrame = drawFrame;
    this.lastFrame = frames - 1;
  }

  /**
   * @param {SceneCode} scene
   * @param {Settings} settings
   * @param {HTMLCanvasElement} canvas
   */
  static async warmedUp(scene, settings, canvas) {
    // Drawing into a texture keeps the display's rate and the compositor out of the figures.
    const stage = await Stage.open({ ...settings, keepTexture: true }, canvas);
    const drawFrame = await scene(stage);
    if (!drawFrame) throw new Error("The scene has no frame to time.");
    const variant = new Variant(stage, drawFrame, settings.frames);
    await variant.#run(Number.isFinite(settings.frames) ? settings.frames : 2);
    while (variant.#batchFrames < MOST_FRAMES_IN_BATCH) {
      if ((await variant.#run(variant.#batchFrames)).total >= BATCH_MILLISECONDS) break;
      variant.#batchFrames *= 2;
    }
    return variant;
  }

  async sample() {
    const { script, total } = await this.#run(this.#batchFrames);
    this.samples.scriptMicros.push((script * 1000) / this.#batchFrames);
    this.samples.frameMicros.push((total * 1000) / this.#batchFrames);
  }

  /** @param {number} frames */
  async #run(frames) {
    const start = performance.now();
    for (let turn = 0; turn < frames; turn++) {
      const frame = Math.min(this.#frame++, this.lastFrame);
      const pending = this.drawFrame(frame, frame / 60);
      if (pending) await pending;
    }
    const script = performance.now() - start;
    await this.stage.device.queue.onSubmittedWorkDone();
    if (errorsShown.size > 0) throw new Error(`A scene with errors is not timed. ${[...errorsShown][0]}`);
    return { script, total: performance.now() - start };
  }
}

/**
 * @param {SceneCode} scene
 * @param {Settings} settings
 */
async function timeBoth(scene, settings) {
  showStatus("Warming up…", "running");
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const bundled = await Variant.warmedUp(scene, settings, canvas);
  const direct = await Variant.warmedUp(withoutBundles(scene), settings, document.createElement("canvas"));
  const end = performance.now() + ROUNDS.milliseconds;
  for (let round = 0; round < ROUNDS.least || (round < ROUNDS.most && performance.now() < end); round++) {
    showStatus(`Measuring, round ${round + 1}. Keep this tab in front.`, "running");
    for (const variant of round % 2 ? [direct, bundled] : [bundled, direct]) await variant.sample();
  }
  bundled.stage.present();
  const { vendor, architecture, description, isFallbackAdapter } = bundled.stage.device.adapterInfo;
  return {
    browser: navigator.userAgent,
    adapter: description || `${vendor} ${architecture}`.trim(),
    software: isFallbackAdapter,
    isolated: crossOriginIsolated,
    direct: direct.samples,
    bundled: bundled.samples,
  };
}

/**
 * @param {SceneCode} scene
 * @param {Settings} settings
 */
export async function measure(scene, settings) {
  const result = await timeBoth(scene, settings).catch((error) => {
    showError(error);
    return { failure: String(error.message) };
  });
  const reply = await fetch("figures", { method: "POST", body: JSON.stringify(result) }).catch(() => undefined);
  if ("failure" in result) showStatus("Nothing was measured.", "failed");
  else if (reply?.ok) showStatus("Measured. The figures are in Bundlescope, and you can close this tab.", "done");
  else showStatus("Bundlescope no longer waits for these figures. Measure again from there.", "failed");
}
