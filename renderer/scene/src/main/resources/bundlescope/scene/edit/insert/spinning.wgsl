// A bundle freezes which buffer this is. What the buffer holds stays live.
@group(0) @binding(0) var<uniform> seconds: f32;

@vertex fn vs(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  let angle = seconds + f32(corner) * radians(120.0);
  return vec4f(0.7 * vec2f(-sin(angle), cos(angle)), 0, 1);
}

@fragment fn fs() -> @location(0) vec4f {
  return vec4f(1, 0.4, 0, 1);
}
