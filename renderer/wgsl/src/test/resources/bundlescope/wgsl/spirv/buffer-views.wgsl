enable f16;
requires buffer_view;

struct Particle { position : vec3f, age : f16, turn : mat2x2h }
struct Batch { count : i32, particles : array<Particle> }

@group(0) @binding(0) var<storage, read_write> bytes : buffer;
@group(0) @binding(1) var<uniform> fixed : buffer<256>;
var<workgroup> scratch : buffer<1024>;

fn length(p : ptr<uniform, buffer>) -> u32 { return bufferLength(p); }
fn shorter(p : ptr<uniform, buffer<64>>) -> u32 { return length(p); }
fn age(p : ptr<storage, Particle, read_write>) { p.age += 1; }

@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i : u32) {
  let batch = bufferArrayView<Batch>(&bytes, i * 16, 400 + i);
  batch.count = i32(arrayLength(&batch.particles) + shorter(&fixed) + bufferLength(&bytes));
  batch.particles[i] = *bufferView<Particle>(&fixed, i32(i));
  age(&batch.particles[i]);
  *bufferView<array<u32, 100>>(&scratch, 0) = *bufferView<array<u32, 100>>(&bytes, 4);
  bufferView<array<vec2f>>(&scratch, i)[i][i] = 1;
}
