struct Corner { @builtin(position) position: vec4f, @location(0) color: vec4f }

@vertex fn vs(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Corner {
  let turn = f32(index) * 2.4;
  let centre = 0.04 * sqrt(f32(index)) * vec2f(cos(turn), sin(turn));
  let angle = turn + f32(corner) * radians(120.0);
  let position = centre + 0.035 * vec2f(cos(angle), sin(angle));
  return Corner(vec4f(position, 0, 1), vec4f(0.6 + 0.4 * cos(turn + vec3f(0, 2, 4)), 1));
}

@fragment fn fs(in: Corner) -> @location(0) vec4f {
  return in.color;
}
