enable f16;

struct Vertex { @location(0) position : vec3f, @location(3) tint : vec4h, @builtin(instance_index) instance : u32 }
struct Varyings {
  @builtin(position) @invariant position : vec4f,
  @location(0) @interpolate(flat) id : vec2i,
  @location(1) @interpolate(linear, centroid) uv : vec2f,
  @location(2) @interpolate(perspective, sample) tint : vec4h,
  @location(5) @interpolate(flat, either) index : u32,
}
struct Targets {
  @location(0) color : vec4h,
  @location(2) id : u32,
  @builtin(frag_depth) depth : f32,
  @builtin(sample_mask) mask : u32,
}

@group(0) @binding(0) var<storage, read_write> count : atomic<u32>;
@group(0) @binding(1) var<storage, read_write> log : array<vec3u>;
@group(0) @binding(2) var image : texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(3) var picture : texture_2d<f32>;
@group(0) @binding(4) var filtering : sampler;

fn cutOut(t : texture_2d<f32>, s : sampler, uv : vec2f) {
  let same = t;
  if textureSample(same, s, uv).a < 0.5 { discard; }
}

@vertex fn place(in : Vertex, @builtin(vertex_index) index : u32, @location(1) id : vec2i) -> Varyings {
  return Varyings(vec4(in.position, 1), id, in.position.xy, in.tint, index + in.instance);
}

@vertex fn origin() -> @builtin(position) vec4f { return vec4f(); }

@fragment fn shade(
    in : Varyings,
    @builtin(front_facing) front : bool,
    @builtin(sample_index) sample : u32,
    @builtin(sample_mask) mask : u32) -> Targets {
  cutOut(picture, filtering, in.uv);
  loop { continuing { if front { discard; } break if atomicAdd(&count, 1) < 3; } }
  atomicStore(&count, atomicCompareExchangeWeak(&count, 1, 2).old_value);
  log[sample] = vec3(in.index);
  textureStore(image, in.id, in.position);
  return Targets(in.tint, in.index, in.position.z, mask);
}

@fragment fn nothing() { discard; }

@compute @workgroup_size(2, 3, 4) fn indices(
    @builtin(local_invocation_id) a : vec3u,
    @builtin(local_invocation_index) b : u32,
    @builtin(global_invocation_id) c : vec3u,
    @builtin(global_invocation_index) d : u32,
    @builtin(workgroup_id) e : vec3u,
    @builtin(workgroup_index) f : u32,
    @builtin(num_workgroups) g : vec3u) {
  log[d] = a + b + c + e + f + g;
}
