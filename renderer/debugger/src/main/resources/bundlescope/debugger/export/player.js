// Runs the scene on the page's canvas. ?frames=N in the address stops it after N frames.
import { errorsShown, showError, showStatus } from "./display.js";
import { Stage } from "./stage.js";

/** @import { SceneCode, Settings } from "./stage.js" */

/**
 * @param {SceneCode} scene
 * @param {Settings} settings
 */
export async function play(scene, settings) {
  const frames = Number(new URLSearchParams(location.search).get("frames") ?? settings.frames);
  try {
    const stage = await Stage.open(settings, /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")));
    const drawFrame = await scene(stage);
    stage.present();
    let frame = 0;
    for (; drawFrame && frame < frames; frame++) {
      // The second wait makes sure that the browser has taken away any canvas texture of setup's.
      if (frame === 0) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      await drawFrame(frame, frame / 60);
      stage.present();
      showStatus(`Frame ${frame}, with ${errorCount()}.`, "running");
    }
    await showRemainingErrors(stage.device);
    showStatus(`Finished after ${frame} ${frame === 1 ? "frame" : "frames"}, with ${errorCount()}.`, "done");
  } catch (error) {
    showError(error);
    showStatus("The scene has stopped.", "failed");
  }
}

function errorCount() {
  return errorsShown.size === 1 ? "1 error" : `${errorsShown.size || "no"} errors`;
}

/**
 * Waits for the errors that are on their way, and empties the error scopes that the scene left open.
 * @param {GPUDevice} device
 */
async function showRemainingErrors(device) {
  await device.queue.onSubmittedWorkDone();
  for (let open = true; open;) await device.popErrorScope().then(showError, () => (open = false));
}
