// The optional features that a recording really uses. Engines ask for every feature that the adapter has, and a scene
// that did the same would run on no other machine.
import { enabledIn, EXTENSIONS, shaderCode } from "./extensions.js";

/** @import { Step } from "./values.js" */

const FLOAT32 = /^(r|rg|rgba)32float$/;
const NORM16 = /^(r|rg|rgba)16[us]norm$/;
const SNORM8 = /^(r|rg|rgba)8snorm$/;
const CORE_STORAGE =
  /^(rgba8(unorm|snorm|uint|sint)|bgra8unorm|rgba16(uint|sint|float)|(r|rg|rgba)32(uint|sint|float))$/;
const CORE_READ_WRITE = /^r32(uint|sint|float)$/;

/**
 * @param {Step} step
 * @returns {string[]} the formats that it renders to
 */
export function targetFormats(step) {
  /** @type {(Step | null)[]} */
  const targets = step.fragment?.targets ?? step.colorAttachments ?? [];
  const formats = step.colorFormats ?? targets.map((target) => target?.format ?? formatOf(target?.view));
  return formats.filter(Boolean);
}

/** @param {any} resource a texture's or a view's handle */
function formatOf(resource) {
  return resource?.origin?.format ?? resource?.origin?.receiver?.origin?.format;
}

/**
 * @param {Step} step
 * @param {string} usage
 * @returns {string[]} the format of the texture that it makes with this usage
 */
const madeFor = (step, usage) =>
  step.call === "createTexture" && String(step.usage).includes(usage) ? [step.format] : [];

/** @param {Step} step */
const renderedFormats = (step) => [...madeFor(step, "RENDER_ATTACHMENT"), ...targetFormats(step)];

/**
 * @param {Step} step
 * @returns {Step[]} the format and access of each storage texture that it makes or declares
 */
function storageTextures(step) {
  const declared = shaderCode(step).matchAll(/texture_storage_\w+\s*<\s*(\w+)\s*,\s*(\w+)/g);
  return [
    ...madeFor(step, "STORAGE_BINDING").map((format) => ({ format })),
    ...entriesOf(step).flatMap((entry) => entry.storageTexture ?? []),
    ...Array.from(declared, ([, format, access]) => ({ format, access: access.replace("_", "-") })),
  ];
}

/**
 * @param {Step | undefined} step
 * @returns {Step[]} the entries of a bind group or its layout
 */
export function entriesOf(step) {
  return Array.isArray(step?.entries) ? step.entries.filter(Boolean) : [];
}

/** @param {Step} step */
function filtersFloat32(step) {
  return entriesOf(step).some(({ binding, resource }) => {
    if (!FLOAT32.test(formatOf(resource))) return false;
    const slot = entriesOf(step.layout?.origin).find((entry) => entry.binding === binding);
    // A layout that a pipeline made does not say, and may well filter.
    return !slot || (slot.texture && (slot.texture.sampleType ?? "float") === "float");
  });
}

/**
 * @param {RegExp} pattern
 * @param {string} [dimension]
 * @returns {(step: Step) => boolean}
 */
const hasFormat = (pattern, dimension) => (step) =>
  (!dimension || step.dimension === dimension) &&
  [step.format, step.depthStencil?.format, step.depthStencilFormat].some((format) => pattern.test(format));

/** @type {Record<string, (step: Step) => boolean>} */
const FEATURE_USES = {
  "bgra8unorm-storage": (step) => storageTextures(step).some(({ format }) => format === "bgra8unorm"),
  "depth-clip-control": (step) => step.primitive?.unclippedDepth,
  "depth32float-stencil8": hasFormat(/^depth32float-stencil8$/),
  "float32-blendable": (step) =>
    step.fragment?.targets?.some((/** @type {Step} */ t) => t?.blend && FLOAT32.test(t.format)),
  "float32-filterable": filtersFloat32,
  // The first instance lies in a buffer, which a shader may have written.
  "indirect-first-instance": (step) => step.call === "drawIndirect" || step.call === "drawIndexedIndirect",
  "rg11b10ufloat-renderable": (step) => renderedFormats(step).includes("rg11b10ufloat"),
  "texture-component-swizzle": (step) => step.call === "createView" && (step.swizzle ?? "rgba") !== "rgba",
  "texture-compression-astc": hasFormat(/^astc-/),
  "texture-compression-astc-sliced-3d": hasFormat(/^astc-/, "3d"),
  "texture-compression-bc": hasFormat(/^bc\d/),
  "texture-compression-bc-sliced-3d": hasFormat(/^bc\d/, "3d"),
  "texture-compression-etc2": hasFormat(/^(etc2|eac)-/),
  "texture-formats-tier1": (step) =>
    NORM16.test(step.format) ||
    renderedFormats(step).some((format) => SNORM8.test(format)) ||
    storageTextures(step).some(({ format }) => !CORE_STORAGE.test(format)),
  "texture-formats-tier2": (step) =>
    storageTextures(step).some(({ format, access }) => access === "read-write" && !CORE_READ_WRITE.test(format)),
  "timestamp-query": (step) => step.call === "createQuerySet" && step.type === "timestamp",
};

/**
 * A feature that the page used without having it stays missing, so that the scene fails as the page did.
 * @param {Step[]} steps
 * @param {GPUDevice} device
 */
export function usedFeatures(steps, device) {
  const ofCalls = Object.keys(FEATURE_USES).filter((name) => steps.some(FEATURE_USES[name]));
  const ofShaders = steps
    .flatMap((step) => enabledIn(shaderCode(step)))
    .flatMap((name) => EXTENSIONS[name]?.feature ?? []);
  return [...new Set([...ofCalls, ...ofShaders])].filter((name) => device.features.has(name)).sort();
}
