// Copies the arguments of indirect draws and dispatches into slots, as zeros where WebGPU says that the call
// does nothing. The buffer holds a table of checks, then the slots, then the scene's own arguments.

struct Job {
  count: u32,
  anyFirstInstance: u32,
}

var<immediate> job: Job;
@group(0) @binding(0) var<storage, read_write> words: array<u32>;

const CHECK_WORDS = 3u;
const SLOT_WORDS = 5u;

// A call is known by the number of its arguments.
const DISPATCH = 3u;
const DRAW = 4u;

fn isValid(at: u32, argumentCount: u32, limit: u32) -> bool {
  if argumentCount == DISPATCH {
    return words[at] <= limit && words[at + 1] <= limit && words[at + 2] <= limit;
  }
  let firstInstance = words[at + argumentCount - 1];
  if firstInstance != 0 && job.anyFirstInstance == 0 {
    return false;
  }
  let indexCount = words[at];
  let firstIndex = words[at + 2];
  return argumentCount == DRAW || (firstIndex <= limit && indexCount <= limit - firstIndex);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= job.count {
    return;
  }
  let at = words[id.x * CHECK_WORDS];
  let argumentCount = words[id.x * CHECK_WORDS + 1];
  let valid = isValid(at, argumentCount, words[id.x * CHECK_WORDS + 2]);
  let slot = job.count * CHECK_WORDS + id.x * SLOT_WORDS;
  for (var i = 0u; i < argumentCount; i++) {
    words[slot + i] = select(0u, words[at + i], valid);
  }
}
