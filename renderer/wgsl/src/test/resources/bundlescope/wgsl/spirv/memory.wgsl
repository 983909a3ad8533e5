enable f16;

struct Light { position : vec3f, @size(32) power : f16, @align(64) basis : mat3x3f }
struct World { lights : array<Light, 20>, frames : array<array<mat2x2f, 2>, 2>, half : mat3x2h }
struct List { count : atomic<u32>, first : Light, items : array<Light> }
struct Counters { all : array<atomic<i32>, 100>, flag : atomic<u32>, grid : array<array<vec4f, 9>, 9> }
struct Push { scale : vec2f, turn : mat2x2f }

override cells = 70;
const primes = array(2, 3, 5, 7);

@group(0) @binding(0) var<uniform> world : World;
@group(0) @binding(1) var<storage, read_write> copy : World;
@group(0) @binding(2) var<storage, read_write> list : List;
@group(1) @binding(0) var<storage> matrices : array<mat4x3f>;
@group(1) @binding(1) var<uniform> matrix : mat4x3f;
@group(1) @binding(2) var<storage, read_write> number : u32;
var<immediate> push : Push;
var<private> saved : World;
var<private> start = vec2(1, 2);
var<workgroup> counters : Counters;
var<workgroup> sized : array<f32, cells>;
var<workgroup> ready : bool;

fn scale(p : ptr<function, vec3f>) { *p *= 2; p.x = p[1]; }
fn scaleLight(p : ptr<function, Light>) { scale(&p.position); scale(&(*p).basis[start.x]); }
fn power(p : ptr<uniform, Light>) -> f16 { return p.power; }
fn last(p : ptr<storage, array<Light>, read_write>) -> Light { return p[arrayLength(p) - 1]; }
fn bump(p : ptr<workgroup, atomic<i32>>) -> i32 { return atomicMax(p, 1) + atomicSub(p, 1); }
fn reset(p : ptr<private, Light>) { *p = Light(); }
fn pick(lights : array<Light, 20>, i : u32) -> Light { return lights[i]; }
fn all() -> World { return world; }

@compute @workgroup_size(8, 2) fn main(@builtin(local_invocation_index) i : u32) {
  copy = world;
  saved = copy;
  copy = World();
  list.items[i] = list.items[1000];
  list.first = pick(saved.lights, i);
  var lights = world.lights;
  let kept = lights;
  let light = &lights[i];
  scaleLight(light);
  scaleLight(&lights[2]);
  reset(&saved.lights[i]);
  var single = last(&list.items);
  scaleLight(&single);
  single.power = power(&world.lights[i]) + kept[i].power + all().half[i][i];
  single.position = (matrix + matrices[i])[i] * f32(primes[i]) * (push.turn * push.scale)[i];
  copy.lights[1] = single;

  atomicStore(&list.count, atomicLoad(&counters.flag) + u32(bump(&counters.all[i])));
  number = atomicAdd(&list.count, 1) + atomicMin(&list.count, 2) + atomicMax(&list.count, 2);
  number = atomicAnd(&list.count, 1) + atomicOr(&list.count, 2) + atomicXor(&list.count, 3);
  number = atomicExchange(&list.count, 4) + u32(atomicMin(&counters.all[0], -1));
  let swap = atomicCompareExchangeWeak(&counters.all[1], 0, 1);
  ready = swap.exchanged && swap.old_value == 0;
  workgroupBarrier();
  storageBarrier();
  textureBarrier();
  if workgroupUniformLoad(&ready) {
    sized[i] = workgroupUniformLoad(&counters.grid)[i][i].x + f32(workgroupUniformLoad(&counters.flag));
  }
}
