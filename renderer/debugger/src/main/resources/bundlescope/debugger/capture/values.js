// Copies a call's arguments into what a scene file holds. Engines reuse their descriptors and arrays, so each value is
// copied when the call is made.
import { DICTIONARIES, FLAGS, RESERVED_KEYS } from "./tables.js";

/** @import { Fields, Shape } from "./tables.js" */
/** @import { Recording } from "./recording.js" */
/** @typedef {Record<string, any>} Step A step as the file holds it, but with a Handle for each id. */

/** Stands for a WebGPU object. It is named last, as a page may label an object long after making it. */
export class Handle {
  name = "";
  label = "";
  /** @type {Step} The step that made the object. */
  origin = {};

  /**
   * @param {Recording} recording
   * @param {string} kind what to call the object if it has no label
   */
  constructor(recording, kind) {
    this.recording = recording;
    this.kind = kind;
  }

  toJSON() {
    return this.name;
  }
}

/** @type {WeakMap<object, Handle>} */
export const handles = new WeakMap();

/** Longer arrays are written as base64: nobody reads them, and it is smaller. */
const MOST_LISTED_ITEMS = 256;

/** @type {Record<string, string | undefined>} */
const LISTED_ARRAYS = {
  Float32Array: "f32",
  Uint32Array: "u32",
  Int32Array: "i32",
  Uint16Array: "u16",
  Int16Array: "i16",
};

/** A copy of some bytes, turned into text only when the scene is written. */
export class Bytes {
  /**
   * @param {Uint8Array} view
   * @param {string} [arrayType] the name of the typed array that the page held them in
   */
  constructor(view, arrayType = "") {
    this.bytes = view.slice();
    this.arrayType = arrayType;
  }

  toJSON() {
    const key = LISTED_ARRAYS[this.arrayType];
    if (key) {
      /** @type {Float32Array} */
      const items = new (Reflect.get(globalThis, this.arrayType))(this.bytes.buffer);
      // A NaN may carry bits that a shader reads as something else.
      if (items.length <= MOST_LISTED_ITEMS && !items.some(Number.isNaN)) {
        return { [key]: Array.from(items, (item) => numberValue(key === "f32" ? shortestFloat(item) : item)) };
      }
    }
    return { base64: this.bytes.toBase64() };
  }
}

/** @param {AllowSharedBufferSource} data */
export function byteView(data) {
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}

/** @param {number} float the number with the fewest digits that is still this 32-bit float */
function shortestFloat(float) {
  for (let digits = 6; digits < 9 && float !== 0; digits++) {
    const shorter = Number(float.toPrecision(digits));
    if (Math.fround(shorter) === float) return shorter;
  }
  return float === 0 ? float : Number(float.toPrecision(9));
}

/** @param {number} number what JSON cannot hold becomes an expression */
function numberValue(number) {
  if (Object.is(number, -0)) return "-0";
  return Number.isFinite(number) ? number : String(number);
}

/**
 * @param {number} bits
 * @param {string} namespace such as GPUBufferUsage
 */
export function flagsValue(bits, namespace) {
  const flags = Object.entries(FLAGS[namespace]);
  const whole = flags.find(([, flag]) => flag === bits);
  const set = whole ? [whole] : flags.filter(([, flag]) => (bits & flag) === flag);
  const named = set.reduce((all, [, flag]) => all | flag, 0);
  return set.length > 0 && named === bits ? set.map(([name]) => name).join(" | ") : numberValue(bits);
}

/**
 * @param {any} value
 * @param {Shape} shape
 * @param {Recording} recording
 * @returns {unknown}
 */
export function copyValue(value, shape, recording) {
  if (value === undefined || value === null) return value;
  if (shape.flags) return flagsValue(Number(value), shape.flags);
  if (typeof value === "object") {
    const handle = handles.get(value);
    if (handle) return handle.recording === recording ? handle : recording.foreignObject();
    if (shape.item && Symbol.iterator in value) return copyItems(value, shape.item, recording);
    if (shape.dictionary) return copyDictionary(value, DICTIONARIES[shape.dictionary], recording);
    if (shape.value) return copyRecord(value, shape.value, recording);
  }
  if (shape.scalar === "boolean") return Boolean(value);
  if (shape.scalar === "number") return numberValue(Number(value));
  if (shape.scalar === "string") return textValue(String(value));
  // The browser threw a TypeError, and so does null where the scene wants an object.
  return null;
}

/** @param {string} text */
function textValue(text) {
  const wellFormed = text.toWellFormed();
  return wellFormed.includes("\n") ? wellFormed.split("\n") : wellFormed;
}

/**
 * @param {Iterable<unknown>} items
 * @param {Shape} shape
 * @param {Recording} recording
 */
function copyItems(items, shape, recording) {
  if (items instanceof Iterator)
    recording.note("A list inside a descriptor was an iterator, which the browser used up.");
  return Array.from(items, (item) => copyValue(item, shape, recording) ?? null);
}

/**
 * @param {object} record
 * @param {Shape} shape
 * @param {Recording} recording
 */
function copyRecord(record, shape, recording) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, copyValue(value, shape, recording)]));
}

/**
 * @param {Record<string, unknown>} dictionary
 * @param {Fields} members
 * @param {Recording} recording
 */
function copyDictionary(dictionary, members, recording) {
  /** @type {Step} */
  const copy = {};
  for (const [name, shape] of Object.entries(members)) {
    const value = copyValue(dictionary[name], shape, recording);
    if (value !== undefined && !(name === "label" && value === "")) copy[name] = value;
  }
  // A misspelt member may be the very bug, so a plain value that the browser ignored is kept: once, as engines hang
  // their own notes on every descriptor.
  for (const [name, value] of Object.entries(dictionary)) {
    const plain = typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
    if (!plain || name in members || RESERVED_KEYS.includes(name) || recording.unknownKeys.has(name)) continue;
    recording.unknownKeys.add(name);
    copy[name] = value;
  }
  return copy;
}

/**
 * @param {any} size a GPUExtent3D in either form
 * @returns {number[]} width, height and depth
 */
export function extentOf(size) {
  const [width = 1, height = 1, depth = 1] =
    Symbol.iterator in Object(size) ? size : [size?.width, size?.height, size?.depthOrArrayLayers];
  return [width, height, depth].map(Number);
}
