// WGSL's extensions. Engines enable each one that the device has, whether or not a shader needs it: three.js gives
// every compute shader a subgroup_size that it never reads. A scene that kept those would run on fewer machines.

/** @import { Step } from "./values.js" */

/** @type {Record<string, {feature: string, use: RegExp} | undefined>} */
export const EXTENSIONS = {
  clip_distances: { feature: "clip-distances", use: /\bclip_distances\b/ },
  dual_source_blending: { feature: "dual-source-blending", use: /\bblend_src\b/ },
  f16: { feature: "shader-f16", use: /\bf16\b|[\d.]h\b/ },
  primitive_index: { feature: "primitive-index", use: /\bprimitive_index\b/ },
  subgroup_size_control: { feature: "subgroup-size-control", use: /@\s*subgroup_size\b/ },
  subgroups: { feature: "subgroups", use: /\b(subgroup_|num_subgroups)|\b(subgroup|quad)[A-Z]\w*\s*\(/ },
};

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const DIRECTIVE = /\benable\b([^;]*);/g;
/** A built-in value of an extension as a parameter: a function's body opens before any brace closes. */
const PARAMETER = /@builtin\s*\(\s*(?:subgroup_\w+|primitive_index)\s*\)\s*(\w+)\s*:\s*u32\s*,?(?=[^{}]*\{)/g;

/** @param {string} text as spaces, so that what follows keeps its line and column */
const blank = (text) => text.replace(/./g, " ");

/** @param {Step} step */
const wholeCode = (step) => [step.code ?? []].flat().join("\n");

/**
 * @param {Step} step
 * @returns {string} its WGSL without comments, if it has any
 */
export function shaderCode(step) {
  return wholeCode(step).replace(COMMENT, blank);
}

/** @param {string} code without comments */
export function enabledIn(code) {
  return Array.from(code.matchAll(DIRECTIVE), ([, list]) => list.match(/\w+/g) ?? []).flat();
}

/**
 * Blanks out the extensions that a shader enables and does not use, with the parameters that it never reads. One that
 * the device lacks stays, so that the scene fails as the page did.
 * @param {Step} step
 * @param {GPUDevice} device
 */
export function dropIdleExtensions(step, device) {
  const code = shaderCode(step);
  const unread = Array.from(code.matchAll(PARAMETER)).filter(([, name]) => code.match(wordOf(name))?.length === 1);
  const rest = blankOut(code, unread).replace(DIRECTIVE, "");
  const isIdle = (/** @type {string} */ name) => {
    const extension = EXTENSIONS[name];
    return extension && device.features.has(extension.feature) && !extension.use.test(rest);
  };
  const directives = Array.from(code.matchAll(DIRECTIVE)).filter(([text]) => enabledIn(text).every(isIdle));
  const dropped = directives.flatMap(([text]) => enabledIn(text));
  if (dropped.length === 0) return;
  const parameters = unread.filter(([text]) => dropped.some((name) => EXTENSIONS[name]?.use.test(text)));
  step.code = blankOut(wholeCode(step), [...directives, ...parameters]).split("\n");
  step.note = `The page enabled ${dropped.join(", ")} here and made no use of it, so that is left out.`;
}

/** @param {string} name */
const wordOf = (name) => new RegExp(`\\b${name}\\b`, "g");

/**
 * @param {string} code
 * @param {RegExpExecArray[]} matches
 */
function blankOut(code, matches) {
  return matches.reduce(
    (text, { 0: match, index }) => text.slice(0, index) + blank(match) + text.slice(index + match.length),
    code,
  );
}
