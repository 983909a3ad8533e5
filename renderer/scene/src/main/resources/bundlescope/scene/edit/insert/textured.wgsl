@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var filtering: sampler;

struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex fn vs(@builtin(vertex_index) corner: u32) -> Corner {
  let corners = array(vec2f(0, 0), vec2f(1, 0), vec2f(0, 1), vec2f(0, 1), vec2f(1, 0), vec2f(1, 1));
  let uv = corners[corner % 6];
  return Corner(vec4f(uv.x - 0.5, 0.5 - uv.y, 0, 1), uv);
}

@fragment fn fs(in: Corner) -> @location(0) vec4f {
  return textureSample(image, filtering, in.uv);
}
