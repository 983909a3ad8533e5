// The limits that a recording needs above the defaults. Where a need cannot be read from the calls, as with a size that
// a shader computes, the page's own limit is kept.
import { shaderCode } from "./extensions.js";
import { entriesOf, targetFormats } from "./features.js";
import { DEFAULT_LIMITS, FORMATS } from "./tables.js";
import { extentOf } from "./values.js";

/** @import { Step } from "./values.js" */
/** @typedef {Record<string, number | undefined>} Needs */

const STAGES = ["VERTEX", "FRAGMENT", "COMPUTE"];
const UNKNOWN = Infinity;
/** Built-in inputs such as front_facing count as inter-stage variables too. */
const COUNTED_BUILTINS = /@builtin\s*\(\s*(front_facing|sample_index|sample_mask|primitive_index|subgroup_\w+)/g;

/** @param {number[]} numbers */
const largest = (numbers) => numbers.reduce((most, number) => Math.max(most, number), 0);

/** @param {number} offset the largest power of two that divides it */
const alignmentOf = (offset) => offset & -offset || undefined;

/** @param {Step} entry */
const bufferKind = (entry) => entry.buffer && ((entry.buffer.type ?? "uniform") === "uniform" ? "Uniform" : "Storage");

/** @type {Record<string, (entry: Step) => number>} How many slots of each kind a layout entry takes. */
const SLOTS = {
  SampledTextures: (entry) => (entry.externalTexture ? 4 : Number(Boolean(entry.texture))),
  Samplers: (entry) => Number(Boolean(entry.sampler ?? entry.externalTexture)),
  StorageTextures: (entry) => Number(Boolean(entry.storageTexture)),
  StorageBuffers: (entry) => Number(bufferKind(entry) === "Storage"),
  UniformBuffers: (entry) => Number(bufferKind(entry) === "Uniform" || Boolean(entry.externalTexture)),
};

/**
 * @param {Step[]} entries all that one pipeline may bind
 * @returns {Needs[]}
 */
function bindingNeeds(entries) {
  const dynamic = entries.filter((entry) => entry.buffer?.hasDynamicOffset).map(bufferKind);
  const perStage = STAGES.flatMap((stage) => {
    const visible = entries.filter((entry) => String(entry.visibility).includes(stage));
    const inStage = `In${stage[0]}${stage.slice(1).toLowerCase()}Stage`;
    return Object.entries(SLOTS).map(([kind, slots]) => {
      const count = visible.reduce((sum, entry) => sum + slots(entry), 0);
      return { [`max${kind}PerShaderStage`]: count, [`max${kind}${inStage}`]: count };
    });
  });
  return [
    ...perStage,
    {
      maxBindingsPerBindGroup: largest(entries.map((entry) => entry.binding + 1)),
      maxDynamicUniformBuffersPerPipelineLayout: dynamic.filter((kind) => kind === "Uniform").length,
      maxDynamicStorageBuffersPerPipelineLayout: dynamic.filter((kind) => kind === "Storage").length,
    },
  ];
}

/**
 * @param {string} code
 * @param {string} attribute
 * @returns {number} one more than its largest literal argument
 */
function indexCount(code, attribute) {
  const uses = code.matchAll(new RegExp(`@${attribute}\\s*\\(\\s*(\\d+)`, "g"));
  return largest(Array.from(uses, ([, index]) => Number(index) + 1));
}

/**
 * @param {string} code
 * @param {string} visibility
 * @returns {Step[]} layout entries for all that a shader declares, for a pipeline whose layout is "auto"
 */
function declaredEntries(code, visibility) {
  const declarations = code.matchAll(/\bvar\s*<\s*(uniform|storage)|\bvar\s+\w+\s*:\s*(sampler|texture_\w+)/g);
  const binding = indexCount(code, "binding") - 1;
  return Array.from(declarations, ([, space, type]) => {
    if (space) return { visibility, binding, buffer: { type: space } };
    const special = { sampler: "sampler", texture_storage: "storageTexture", texture_external: "externalTexture" };
    const member = Object.entries(special).find(([prefix]) => type.startsWith(prefix))?.[1] ?? "texture";
    return { visibility, binding, [member]: {} };
  });
}

/**
 * @param {Step} step
 * @returns {Needs[]}
 */
function pipelineNeeds(step) {
  const codeOf = (/** @type {string} */ stage) => shaderCode(step[stage.toLowerCase()]?.module?.origin ?? {});
  const automatic = step.layout === "auto" ? STAGES : [];
  /** @type {Step[]} */
  const buffers = step.vertex?.buffers ?? [];
  const attributes = buffers.flatMap((buffer) => buffer?.attributes ?? []);
  const builtins = codeOf("FRAGMENT").match(COUNTED_BUILTINS)?.length ?? 0;
  return [
    ...bindingNeeds(automatic.flatMap((stage) => declaredEntries(codeOf(stage), stage))),
    ...workgroupNeeds(codeOf("COMPUTE")),
    {
      maxBindGroups: largest(automatic.map((stage) => indexCount(codeOf(stage), "group"))),
      maxImmediateSize: automatic.some((stage) => /<\s*immediate\s*>/.test(codeOf(stage))) ? UNKNOWN : 0,
      maxVertexBuffers: buffers.length,
      maxBindGroupsPlusVertexBuffers: buffers.length + (step.layout?.origin?.bindGroupLayouts?.length ?? 0),
      maxVertexAttributes: largest(attributes.map((attribute) => attribute.shaderLocation + 1)),
      maxVertexBufferArrayStride: largest(buffers.map((buffer) => buffer?.arrayStride ?? 0)),
      maxInterStageShaderVariables: indexCount(codeOf("VERTEX") + codeOf("FRAGMENT"), "location") + builtins,
    },
  ];
}

/**
 * @param {string} code
 * @returns {Needs[]}
 */
function workgroupNeeds(code) {
  return Array.from(code.matchAll(/@workgroup_size\s*\(([^)]*)/g), ([, list]) => {
    const sizes = list.split(",").filter((size) => size.trim());
    const [x, y = 1, z = 1] = sizes.map((size) => (/^\s*\d+[iu]?\s*$/.test(size) ? parseInt(size) : UNKNOWN));
    return {
      maxComputeWorkgroupSizeX: x,
      maxComputeWorkgroupSizeY: y,
      maxComputeWorkgroupSizeZ: z,
      maxComputeInvocationsPerWorkgroup: x * y * z,
      maxComputeWorkgroupStorageSize: /<\s*workgroup\s*>/.test(code) ? UNKNOWN : 0,
    };
  });
}

/**
 * @param {Step} step
 * @returns {Needs}
 */
function targetNeeds(step) {
  const bytes = targetFormats(step).reduce((sum, name) => {
    const { targetBytes = 0, targetAlignment = 1 } = FORMATS[name] ?? {};
    return Math.ceil(sum / targetAlignment) * targetAlignment + targetBytes;
  }, 0);
  const targets = step.fragment?.targets ?? step.colorAttachments ?? step.colorFormats;
  return { maxColorAttachments: targets?.length, maxColorAttachmentBytesPerSample: bytes };
}

/**
 * @param {Step} group a createBindGroup
 * @param {Step} entry
 * @returns {Needs[]}
 */
function bufferBindingNeeds(group, { binding, resource }) {
  const { size, usage } = (resource?.buffer ?? resource)?.origin ?? {};
  if (typeof size !== "number") return [];
  const slot = entriesOf(group.layout?.origin).find((entry) => entry.binding === binding);
  const byUsage = ["Uniform", "Storage"].filter((kind) => String(usage).includes(kind.toUpperCase()));
  return (slot ? [bufferKind(slot)] : byUsage).map((kind) => ({
    [`max${kind}BufferBindingSize`]: resource.size ?? size - (resource.offset ?? 0),
    [`min${kind}BufferOffsetAlignment`]: alignmentOf(resource.offset),
  }));
}

/**
 * @param {Step} step a setBindGroup
 * @returns {Needs[]}
 */
function dynamicOffsetNeeds({ bindGroup, dynamicOffsets }) {
  if (!dynamicOffsets?.length) return [];
  return entriesOf(bindGroup?.origin?.layout?.origin)
    .filter((entry) => entry.buffer?.hasDynamicOffset)
    .sort((a, b) => a.binding - b.binding)
    .map((entry, index) => ({ [`min${bufferKind(entry)}BufferOffsetAlignment`]: alignmentOf(dynamicOffsets[index]) }));
}

/** @type {Record<string, ((step: Step) => Needs[]) | undefined>} */
const NEEDS_OF_CALL = {
  createBuffer: (step) => [{ maxBufferSize: step.size }],
  createTexture({ size, dimension = "2d" }) {
    const [width, height, depth] = extentOf(size);
    if (dimension === "2d") return [{ maxTextureDimension2D: Math.max(width, height), maxTextureArrayLayers: depth }];
    return [{ [`maxTextureDimension${dimension.toUpperCase()}`]: Math.max(width, height, depth) }];
  },
  resize: ({ width, height }) => [{ maxTextureDimension2D: Math.max(width, height) }],
  createBindGroupLayout: (step) => bindingNeeds(entriesOf(step)),
  createPipelineLayout: ({ bindGroupLayouts = [], immediateSize }) => [
    ...bindingNeeds(bindGroupLayouts.flatMap((/** @type {Step} */ layout) => entriesOf(layout?.origin))),
    { maxBindGroups: bindGroupLayouts.length, maxImmediateSize: immediateSize },
  ],
  createBindGroup: (step) => entriesOf(step).flatMap((entry) => bufferBindingNeeds(step, entry)),
  createComputePipeline: pipelineNeeds,
  createRenderPipeline: (step) => [...pipelineNeeds(step), targetNeeds(step)],
  createRenderBundleEncoder: (step) => [targetNeeds(step)],
  beginRenderPass: (step) => [targetNeeds(step)],
  setBindGroup: (step) => [...dynamicOffsetNeeds(step), { maxBindGroups: step.index + 1 }],
  setVertexBuffer: (step) => [{ maxVertexBuffers: step.slot + 1 }],
  setImmediates: (step) => [{ maxImmediateSize: step.rangeOffset + step.data?.bytes.length }],
  dispatchWorkgroups: ({ workgroupCountX, workgroupCountY = 1, workgroupCountZ = 1 }) => [
    { maxComputeWorkgroupsPerDimension: Math.max(workgroupCountX, workgroupCountY, workgroupCountZ) },
  ],
};

/**
 * A need beyond the page's own limit stays unmet, so that the scene fails as the page did.
 * @param {Step[]} steps
 * @param {GPUDevice} device
 */
export function usedLimits(steps, device) {
  /** @type {Record<string, number>} */
  const limits = {};
  for (const step of steps) {
    const needs = NEEDS_OF_CALL[step.call.replace(/Async$/, "")]?.(step) ?? [];
    for (const [name, needed] of needs.flatMap(Object.entries)) {
      const sign = name.startsWith("max") ? 1 : -1;
      const granted = sign * Math.min(sign * needed, sign * Reflect.get(device.limits, name));
      if (sign * granted > sign * (limits[name] ?? DEFAULT_LIMITS[name])) limits[name] = granted;
    }
  }
  return limits;
}
