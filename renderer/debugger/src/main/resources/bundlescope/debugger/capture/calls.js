// Turns a call that the page has made into steps. Most are copied by the tables; the rest have a row in SPECIAL_CALLS.
import { DICTIONARIES } from "./tables.js";
import { keepImage, keepRange, keepTexels } from "./uploads.js";
import { copyValue, handles } from "./values.js";

/** @import { Fields } from "./tables.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Handle, Step } from "./values.js" */

/**
 * @typedef {object} Call
 * @property {Recording} recording
 * @property {Handle} receiver
 * @property {string} method
 * @property {Fields[]} overloads
 * @property {any[]} args
 * @property {any} result undefined if the call threw
 * @property {boolean} threw
 */

/** @type {WeakMap<Handle, {step: Step, range: ArrayBuffer}[]>} Mapped ranges that the page may still write to. */
const openRanges = new WeakMap();
/** @type {WeakSet<Handle>} */
const mappedForReading = new WeakSet();

/** @type {Record<string, ((call: Call) => void) | undefined>} */
const SPECIAL_CALLS = {
  writeBuffer: (call) => keepRange(addStep(call), call.recording, call.args[2], "size"),
  setImmediates: (call) => keepRange(addStep(call), call.recording, call.args[1], "dataSize"),
  writeTexture: (call) => keepTexels(addStep(call), call.recording, call.args[1]),

  setBindGroup(call) {
    const [index, group, offsets, start, length] = call.args;
    if (call.args.length < 5) addStep(call);
    else if (!call.threw) addStep({ ...call, args: [index, group, offsets.subarray(start, start + length)] });
    else call.recording.note("A setBindGroup threw, as its range of dynamic offsets lies outside their array.");
  },

  submit(call) {
    call.recording.noticeResizes();
    call.recording.submitted = true;
    addStep(call);
  },

  mapAsync(call) {
    if (call.args[0] === GPUMapMode.READ) mappedForReading.add(call.receiver);
    addStep(call);
  },

  getMappedRange(call) {
    const step = addStep(call);
    if (call.threw || mappedForReading.has(call.receiver)) return;
    step.write = call.recording.keep(new Uint8Array());
    openRanges.set(call.receiver, [...(openRanges.get(call.receiver) ?? []), { step, range: call.result }]);
  },

  copyExternalImageToTexture({ recording, receiver, args: [source, destination, size], threw }) {
    if (threw) return recording.note("A copyExternalImageToTexture threw in the page, and is left out.");
    const { texture, mipLevel, origin, aspect } = destination;
    const step = recording.add({
      call: "writeTexture",
      receiver,
      note: "copyExternalImageToTexture",
      destination: copyValue(
        { texture, mipLevel, origin, aspect },
        { dictionary: "GPUTexelCopyTextureInfo" },
        recording,
      ),
      size: copyValue(size, DICTIONARIES.GPUTextureDescriptor.size, recording),
    });
    keepImage(recording, step, source, destination);
  },

  importExternalTexture({ recording, receiver, result, threw }) {
    if (threw) return;
    recording.note("Video textures (importExternalTexture) cannot be kept. A black texture stands in for each.");
    const step = { call: "createTexture", receiver, size: [1, 1], format: "rgba8unorm", usage: "TEXTURE_BINDING" };
    const texture = recording.assign(recording.add(step), "videoStandIn");
    handles.set(result, recording.assign(recording.add({ call: "createView", receiver: texture }), "video"));
  },
};

/** Methods that a scene does not have, but that the capture takes in. */
export const BROWSER_ONLY_CALLS = { GPUQueue: "copyExternalImageToTexture", GPUDevice: "importExternalTexture" };

/** @param {Call} call */
export function recordCall(call) {
  (SPECIAL_CALLS[call.method] ?? addStep)(call);
}

/**
 * Takes what the page wrote into a mapped buffer, before unmap detaches it.
 * @param {Handle} buffer
 */
export function closeRanges(buffer) {
  for (const { step, range } of openRanges.get(buffer) ?? []) step.write = buffer.recording.keep(new Uint8Array(range));
  openRanges.delete(buffer);
}

/**
 * Copies a call into a step, and gives an id to the object that it makes, now or when its promise settles.
 * @param {Call} call
 */
function addStep(call) {
  const { recording, receiver, method, overloads, args } = call;
  const parameters = Object.entries(
    overloads.find((each) => Object.keys(each).length >= args.length) ?? overloads.at(-1) ?? {},
  );
  const values = parameters.map(([name, shape], index) => [name, copyValue(args[index], shape, recording)]);
  const members = parameters[0]?.[0] === "descriptor" ? values[0][1] : Object.fromEntries(values);
  const step = recording.add({ call: method, receiver, id: undefined, ...members });

  const adopt = (/** @type {any} */ object) => {
    // Every object that a scene can name has a label.
    if (typeof object?.label === "string") handles.set(object, recording.assign(step, kindOf(object)));
    return object;
  };
  if (call.result instanceof Promise && method.startsWith("create")) call.result = call.result.then(adopt);
  else adopt(call.result);
  return step;
}

/** @param {any} object "bindGroup" for a GPUBindGroup */
function kindOf(object) {
  const name = object[Symbol.toStringTag].replace(/^GPU/, "");
  return name[0].toLowerCase() + name.slice(1);
}
