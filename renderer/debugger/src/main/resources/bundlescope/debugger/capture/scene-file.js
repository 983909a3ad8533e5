// Writes a recording as a scene file.
import { dropIdleExtensions } from "./extensions.js";
import { usedFeatures } from "./features.js";
import { usedLimits } from "./limits.js";
import { flagsValue } from "./values.js";

/** @import { Recording, Surface } from "./recording.js" */
/** @import { Step } from "./values.js" */

const LONGEST_NAME = 48;

/**
 * @param {Recording} recording
 * @param {number[]} bounds the index of each frame's first step, and then the end of the last frame
 * @param {string[]} notes
 */
export function sceneFile(recording, bounds, notes) {
  const canvas = new SceneCanvas(recording, bounds);
  const [setup, ...frames] = bounds.map((end, index) =>
    canvas.translate(recording.steps.slice(bounds[index - 1], end)),
  );
  const steps = [setup, ...frames].flat();
  nameObjects(steps);
  for (const step of steps) if (step.code) dropIdleExtensions(step, recording.device);
  const sizes = canvas.declaration ? [{ call: "resize", ...canvas.declaration }] : [];
  const device = {
    requiredFeatures: usedFeatures(steps, recording.device),
    requiredLimits: usedLimits([...sizes, ...steps], recording.device),
  };
  const header = {
    ...sceneHeader([...notes, ...recording.notes]),
    device,
    canvas: canvas.declaration,
    frames: frames.length || undefined,
  };
  const parts = [
    JSON.stringify(header, null, 2).replace(/\n}$/, ',\n  "setup": ['),
    stepLines(setup, "    "),
    '\n  ],\n  "frame": [',
  ];
  for (const [index, frame] of frames.entries()) {
    parts.push(`${index ? "," : ""}\n    {"if": "frame == ${index}", "do": [`, stepLines(frame, "      "), "\n    ]}");
  }
  return new Blob([...parts, "\n  ]\n}\n"], { type: "application/json" });
}

/**
 * The address is left out of the notes, as it may hold secrets and the file is meant to be handed on.
 * @param {string[]} losses
 */
export function sceneHeader(losses) {
  const list = losses.length > 0 ? ["", "Not kept:", "", ...losses.map((loss) => `- ${loss}`)] : [];
  const title = globalThis.document?.title || "Captured page";
  return { bundlescope: 1, title, notes: [`Captured in \`${navigator.userAgent}\`.`, ...list] };
}

/**
 * A Blob of many parts, because the whole may be longer than a string can be.
 * @param {Step[]} steps
 * @param {string} indent
 */
function stepLines(steps, indent) {
  return new Blob(
    steps.map(({ call, receiver, ...rest }, index) => {
      const step = JSON.stringify({ call: `${receiver?.name ?? "context"}.${call}`, ...rest });
      return `${index ? "," : ""}\n${indent}${step}`;
    }),
  );
}

/**
 * Gives each object an id of its own, made from its label.
 * @param {Step[]} steps
 */
function nameObjects(steps) {
  const taken = new Set(["device", "queue", "context", "auto", "objectOfAnotherDevice"]);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { id: handle } of steps) {
    if (!handle) continue;
    const letters = handle.label.normalize("NFKD").replace(/\p{M}/gu, "");
    const word = letters
      .replace(/\W+/g, "_")
      .slice(0, LONGEST_NAME)
      .replace(/^_+|_+$/g, "");
    const stem = /^[A-Za-z]/.test(word) ? word : handle.kind + word;
    let count = counts.get(stem) ?? 0;
    do handle.name = ++count === 1 ? stem : `${stem}_${count}`;
    while (taken.has(handle.name));
    counts.set(stem, count);
    taken.add(handle.name);
  }
}

/** A scene has one canvas of one format: the largest that the last frame drew to. Any other becomes a plain texture. */
class SceneCanvas {
  /** @type {Record<string, any> | undefined} */
  declaration;
  #recording;
  #main;
  #size = "";

  /**
   * @param {Recording} recording
   * @param {number[]} bounds
   */
  constructor(recording, bounds) {
    this.#recording = recording;
    const surfacesIn = (/** @type {number | undefined} */ start) =>
      recording.steps.slice(start, bounds.at(-1)).flatMap((step) => (step.id && recording.surfaces.get(step)) ?? []);
    const area = (/** @type {Surface} */ surface) => surface.width * surface.height;
    this.#main = surfacesIn(bounds.at(-2))
      .sort((a, b) => area(a) - area(b))
      .at(-1);
    const surfaces = surfacesIn(0).filter((surface) => this.#isMain(surface));
    if (!this.#main) return;

    const { width, height } = surfaces[0];
    const { format, alphaMode, colorSpace, toneMapping } = this.#main.configuration;
    const usage = surfaces.reduce((all, { configuration }) => all | configuration.usage, 0);
    const viewFormats = [...new Set(surfaces.flatMap(({ configuration }) => configuration.viewFormats))];
    this.declaration = { width, height, format, usage: flagsValue(usage, "GPUTextureUsage"), viewFormats, alphaMode };
    this.#size = String([width, height]);
    if (colorSpace !== "srgb" || toneMapping?.mode === "extended") {
      recording.note("The canvas's colour space and tone mapping. Its values are kept, and shown as sRGB.");
    }
  }

  /** @param {Surface} surface */
  #isMain({ context, configuration }) {
    return context === this.#main?.context && configuration.format === this.#main.configuration.format;
  }

  /**
   * @param {Step[]} steps
   * @returns {Step[]}
   */
  translate(steps) {
    return steps.flatMap((step) => {
      const surface = this.#recording.surfaces.get(step);
      if (!surface) return [step];
      const { width, height } = surface;
      const textures = step.id ? [step] : [];
      if (!this.#isMain(surface)) return textures.map(() => this.#plainTexture(step, surface));
      if (this.#size === String([width, height])) return textures;
      this.#size = String([width, height]);
      return [{ call: "resize", width, height }, ...textures];
    });
  }

  /**
   * @param {Step} step
   * @param {Surface} surface
   */
  #plainTexture({ id }, { width, height, configuration: { format, usage, viewFormats } }) {
    this.#recording.note("A second canvas, or a canvas in another format. It is drawn to a plain texture instead.");
    const descriptor = { size: [width, height], format, usage: flagsValue(usage, "GPUTextureUsage"), viewFormats };
    return { call: "createTexture", receiver: this.#recording.deviceHandle, id, ...descriptor };
  }
}
