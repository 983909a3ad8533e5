@group(0) @binding(0) var<storage, read_write> out : array<i32>;

fn next() -> i32 { out[0]++; return out[0]; }

fn everyArmReturns(n : i32) -> i32 {
  if n < 0 { return -1; } else if n == 0 { return 0; } else { return 1; }
}

fn everyCaseReturns(n : u32) -> i32 {
  switch n {
    case 0, 0xffffffff { return 1; }
    case 2, default, 7 { return 2; }
    case 3 { return 3; }
  }
}

fn leavesOnlyByReturn() -> i32 {
  loop {
    if next() > 3 { return 1; }
  }
}

fn neverContinues() -> i32 {
  loop {
    let a = next();
    return a;
    continuing { out[1] = a; break if a > 2; }
  }
  return 0;
}

fn unreachableTail() {
  return;
  var a = next();
  loop { if a > 0 { break; } }
}

@compute @workgroup_size(1) fn main() {
  var i = 0;
  loop {
    let step = next();
    if step == 2 { continue; }
    switch step {
      case -1 { continue; }
      case 1 { if i == 0 { break; } i += 2; }
      case 2 { loop { break; } }
      default { switch i { default { break; } } }
    }
    continuing {
      for (var j = 0; j < step; j++) { if j == 2 { break; } }
      i += step;
      break if i > 10 || (next() < 0 && next() > 3);
    }
  }
  while next() < 10 && i > 0 { i--; { var inner : array<i32, 100>; inner[i] += 1; out[2] = inner[3]; } }
  for (;;) { break; }
  if i == 0 {} else {}
  _ = next();
  _ = &out;
  unreachableTail();
  out[3] = everyArmReturns(i) + everyCaseReturns(u32(i)) + leavesOnlyByReturn() + neverContinues();
}
