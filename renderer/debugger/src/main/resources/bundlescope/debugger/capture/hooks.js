// Wraps the methods of WebGPU's prototypes. Each wrapper hands the page's own arguments to the browser first and
// records afterwards, so the page gets the objects, errors and exceptions that it would get without the capture.
import { BROWSER_ONLY_CALLS, closeRanges, recordCall } from "./calls.js";
import { Recording } from "./recording.js";
import { CALLS } from "./tables.js";
import { handles } from "./values.js";

/** @import { Fields } from "./tables.js" */
/** @import { Capture } from "./capture.js" */

/** True while a call is being recorded, so that the capture's own calls are not. */
let recordingNow = false;

/**
 * @param {any} owner
 * @param {string} name
 * @param {(original: Function, self: any, args: any[]) => unknown} apply
 */
export function wrapMethod(owner, name, apply) {
  if (typeof owner?.[name] === "function") owner[name] = new Proxy(owner[name], { apply });
}

/** @param {Capture} capture */
export function installHooks(capture) {
  wrapMethod(GPUAdapter.prototype, "requestDevice", async (original, adapter, args) => {
    const device = await original.apply(adapter, args);
    if (capture.active) capture.recordings.push(new Recording(device));
    return device;
  });
  for (const [name, methods] of Object.entries(CALLS)) {
    const prototype = Reflect.get(globalThis, name)?.prototype;
    if (!prototype || prototype === GPUCanvasContext.prototype) continue;
    for (const [method, overloads] of Object.entries(methods)) {
      // A page that destroys its device has finished; the scene keeps the picture that it drew.
      if (name !== "GPUDevice" || method !== "destroy") hookCall(capture, prototype, method, overloads);
    }
    hookLabel(capture, prototype);
  }
  for (const [name, method] of Object.entries(BROWSER_ONLY_CALLS)) {
    hookCall(capture, Reflect.get(globalThis, name).prototype, method, []);
  }
  hookCanvas(capture);
}

/**
 * Runs recording code. Whatever goes wrong in it ends up in the notes, and never in the page.
 * @param {Capture} capture
 * @param {Recording} recording
 * @param {string} method
 * @param {() => void} action
 */
function record(capture, recording, method, action) {
  recordingNow = true;
  try {
    action();
    capture.progress(recording);
  } catch (problem) {
    recording.note(`A call of ${method} could not be kept whole (${problem}).`);
  } finally {
    recordingNow = false;
  }
}

/**
 * @param {Capture} capture
 * @param {object} prototype
 * @param {string} method
 * @param {Fields[]} overloads
 */
function hookCall(capture, prototype, method, overloads) {
  wrapMethod(prototype, method, (original, self, given) => {
    const receiver = capture.active && !recordingNow && handles.get(self);
    if (!receiver) return original.apply(self, given);
    const { recording } = receiver;
    // An iterator can be read only once.
    const args = given.map((arg) => (arg instanceof Iterator ? [...arg] : arg));
    if (method === "unmap") record(capture, recording, method, () => closeRanges(receiver));
    const call = { recording, receiver, method, overloads, args, result: undefined, threw: true };
    try {
      call.result = original.apply(self, args);
      call.threw = false;
    } finally {
      record(capture, recording, method, () => recordCall(call));
    }
    return call.result;
  });
}

/**
 * @param {Capture} capture
 * @param {object} prototype
 */
function hookLabel(capture, prototype) {
  const property = Object.getOwnPropertyDescriptor(prototype, "label");
  if (!property) return;
  wrapMethod(property, "set", (original, self, args) => {
    original.apply(self, args);
    const receiver = capture.active && handles.get(self);
    if (!receiver || receiver.label === self.label) return;
    receiver.label = self.label;
    receiver.recording.add({ call: "setLabel", receiver, label: self.label });
  });
  Object.defineProperty(prototype, "label", property);
}

/** @param {Capture} capture */
function hookCanvas(capture) {
  wrapMethod(GPUCanvasContext.prototype, "configure", (original, context, args) => {
    original.apply(context, args);
    const recording = handles.get(args[0].device)?.recording;
    if (recording) recording.configured = true;
  });
  wrapMethod(GPUCanvasContext.prototype, "getCurrentTexture", (original, context, args) => {
    const texture = original.apply(context, args);
    if (!capture.active || handles.has(texture)) return texture;
    const configuration = context.getConfiguration();
    const recording = handles.get(configuration.device)?.recording;
    if (!recording) return texture;
    record(capture, recording, "getCurrentTexture", () => {
      const step = recording.add({ call: "getCurrentTexture" });
      handles.set(texture, recording.assign(step, "screen"));
      recording.acquire(step, { context, configuration, width: texture.width, height: texture.height });
    });
    return texture;
  });
}
