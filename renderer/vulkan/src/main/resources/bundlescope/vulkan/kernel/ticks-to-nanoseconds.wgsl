// Multiplies 64-bit timestamps by the length of a tick, which is given in 32.32 fixed point.

struct Job {
  count: u32,
  fraction: u32,
  whole: u32,
}

var<immediate> job: Job;
@group(0) @binding(0) var<storage, read_write> times: array<vec2u>;

fn add(a: vec2u, b: vec2u) -> vec2u {
  let low = a.x + b.x;
  return vec2u(low, a.y + b.y + u32(low < a.x));
}

fn multiply(a: u32, b: u32) -> vec2u {
  let x = vec2u(a & 0xffff, a >> 16);
  let y = vec2u(b & 0xffff, b >> 16);
  let middle = vec2u(x.x * y.y, x.y * y.x);
  let outer = vec2u(x.x * y.x, x.y * y.y);
  return add(add(outer, vec2u(middle.x << 16, middle.x >> 16)), vec2u(middle.y << 16, middle.y >> 16));
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= job.count {
    return;
  }
  let ticks = times[id.x];
  let byWhole = add(multiply(ticks.x, job.whole), vec2u(0, ticks.y * job.whole));
  let byFraction = add(multiply(ticks.y, job.fraction), vec2u(multiply(ticks.x, job.fraction).y, 0));
  times[id.x] = add(byWhole, byFraction);
}
