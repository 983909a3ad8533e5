@vertex fn vs(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  let corners = array(vec2f(0, 0.5), vec2f(-0.5, -0.5), vec2f(0.5, -0.5));
  return vec4f(corners[corner % 3], 0, 1);
}

@fragment fn fs() -> @location(0) vec4f {
  return vec4f(1, 0.4, 0, 1);
}
