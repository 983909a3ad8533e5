// Decides when the capture ends, and downloads it.
import { installHooks } from "./hooks.js";
import { sceneFile, sceneHeader } from "./scene-file.js";
import { DEFAULT_OPTIONS } from "./tables.js";
import { Workers } from "./workers.js";

/** @import { Recording } from "./recording.js" */

/** A page that draws on demand may never reach the last frame, so a quiet spell ends the capture too. */
const QUIET_MILLISECONDS = 5000;
/** Past these, the file would be too large to open. */
const MOST_STEPS = 1_000_000;
const MOST_DATA_BYTES = 300 * 2 ** 20;
const REVOKE_AFTER_MILLISECONDS = 60_000;

export class Capture {
  /** @type {Recording[]} One for each device, as a page may make a first device only to probe the adapter. */
  recordings = [];
  active = true;
  /** @type {PromiseWithResolvers<Blob>} */
  file = Promise.withResolvers();

  #frames;
  /** The frames that go into setup. Infinity until a manual capture is started. */
  #skip;
  #lastCall = 0;
  #waitingForQuiet = false;
  #workers = new Workers(
    (file) => this.#deliver(file),
    () => this.#awaitQuiet(),
  );

  /** @param {DOMStringMap} attributes of the script element */
  constructor({ frames, skip, manual }) {
    this.#frames = wholeNumber(frames, 1) ?? DEFAULT_OPTIONS.frames;
    this.#skip = manual === undefined ? (wholeNumber(skip, 0) ?? DEFAULT_OPTIONS.skip) : Infinity;
  }

  /**
   * Captures the next frames. All that came before goes into setup.
   * @param {number} [frames]
   */
  next(frames) {
    this.#frames = wholeNumber(frames, 1) ?? this.#frames;
    this.#skip = this.#busiest()?.frameStarts.length ?? 0;
    this.#awaitQuiet();
    return this.file.promise;
  }

  /** Ends the capture now, with the last frames drawn. */
  save() {
    void this.#finish(this.#busiest());
    return this.file.promise;
  }

  /**
   * Called after each recorded call.
   * @param {Recording} recording
   */
  progress(recording) {
    const end = recording.frameStarts[this.#skip + this.#frames];
    if (end !== undefined) {
      void this.#finish(recording, end);
    } else if (recording.steps.length > MOST_STEPS || recording.dataBytes > MOST_DATA_BYTES) {
      recording.note("Later frames: the capture ended early, as it had grown too large.");
      void this.#finish(recording, recording.frameStarts.length > 1 ? recording.frameStarts.at(-1) : undefined);
    } else if (recording.frameStarts.length > 0 || (recording.submitted && !recording.configured)) {
      this.#awaitQuiet();
    }
  }

  #awaitQuiet() {
    this.#lastCall = performance.now();
    if (this.#waitingForQuiet || this.#skip === Infinity) return;
    this.#waitingForQuiet = true;
    const timer = setInterval(() => {
      if (this.active && performance.now() - this.#lastCall < QUIET_MILLISECONDS) return;
      clearInterval(timer);
      this.#waitingForQuiet = false;
      const recording = this.#busiest();
      const stillLoading = recording?.configured && recording.frameStarts.length === 0;
      const leftToWorker = !recording && this.#workers.notes().length === 0;
      if (!stillLoading && !leftToWorker) void this.#finish(recording);
    }, QUIET_MILLISECONDS / 10);
  }

  #busiest() {
    const byWork = this.recordings.toSorted(
      (a, b) => a.frameStarts.length - b.frameStarts.length || a.steps.length - b.steps.length,
    );
    return byWork.at(-1);
  }

  /**
   * @param {Recording | undefined} recording
   * @param {number} end the index of the first step that is left out
   */
  async #finish(recording, end = recording?.steps.length ?? 0) {
    if (!this.active) return;
    this.active = false;
    const notes = this.#workers.notes();
    if (this.recordings.length > 1) notes.push("A second device. The scene holds the calls of one device only.");
    this.recordings = [];
    if (!recording) {
      notes.push("Everything: the page made no WebGPU device after the capture script ran.");
      return this.#deliver(new Blob([JSON.stringify(sceneHeader(notes), null, 2)], { type: "application/json" }));
    }
    await Promise.all(recording.readbacks);
    const starts = recording.frameStarts.filter((start) => start < end).slice(-this.#frames);
    this.#deliver(sceneFile(recording, [...starts, end], notes));
    recording.steps = [];
  }

  /** @param {Blob} file */
  #deliver(file) {
    this.file.resolve(file);
    if (!globalThis.document) return this.#workers.handToPage(file);
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(file),
      download: "capture.json",
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MILLISECONDS);
  }
}

/**
 * @param {unknown} value
 * @param {number} least
 */
function wholeNumber(value, least) {
  return Number.isInteger(Number(value)) && Number(value) >= least ? Number(value) : undefined;
}

if (globalThis.GPUAdapter && !("bundlescope" in globalThis)) {
  const capture = new Capture(globalThis.document?.currentScript?.dataset ?? {});
  installHooks(capture);
  const controls = {
    scene: capture.file.promise,
    capture: capture.next.bind(capture),
    save: capture.save.bind(capture),
  };
  Object.assign(globalThis, { bundlescope: controls });
}
