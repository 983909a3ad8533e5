// What the capture script knows about WebGPU. CaptureTables.java writes these values from the catalogue of calls and
// the engine's own tables when the script is put together.

/** What may stand in one place of a call. A union has several of these members. */
export interface Shape {
  scalar?: "number" | "boolean" | "string";
  /** A key of FLAGS. */
  flags?: string;
  /** A key of DICTIONARIES. */
  dictionary?: string;
  /** The items of a sequence. */
  item?: Shape;
  /** The values of a record. */
  value?: Shape;
}

/** The arguments of one overload, or the members of a dictionary, in order. */
export type Fields = Record<string, Shape>;

export interface Format {
  blockBytes: number;
  /** What it counts towards maxColorAttachmentBytesPerSample, and its alignment there. */
  targetBytes: number;
  targetAlignment: number;
}

/** Overloads, by interface and method. */
export const CALLS: Record<string, Record<string, Fields[]>>;
export const DICTIONARIES: Record<string, Fields>;
export const FLAGS: Record<string, Record<string, number>>;
export const FORMATS: Record<string, Format | undefined>;
export const DEFAULT_LIMITS: Record<string, number>;
/** The keys of a step or block that belong to the scene format. */
export const RESERVED_KEYS: string[];
export const DEFAULT_OPTIONS: { frames: number; skip: number };
