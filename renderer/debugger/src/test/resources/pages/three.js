// three.js: textured boxes in a BundleGroup, over a floor that takes their shadows.
import * as THREE from "three/webgpu";
import { canvas, play, tiles } from "./stage.js";

// The benchmarks ask for more boxes along a side, or a larger texture.
const query = new URLSearchParams(location.search);

const renderer = new THREE.WebGPURenderer({ canvas });
renderer.shadowMap.enabled = true;
await renderer.init();

const scene = new THREE.Scene();
scene.background = new THREE.Color(0x203040);
const camera = new THREE.PerspectiveCamera(45, canvas.width / canvas.height, 0.1, 100);

const sun = new THREE.DirectionalLight(0xffffff, 2.5);
sun.position.set(4, 8, 3);
sun.castShadow = true;
scene.add(sun, new THREE.AmbientLight(0xffffff, 0.5));

const floor = new THREE.Mesh(new THREE.PlaneGeometry(12, 12), new THREE.MeshStandardMaterial({ color: 0xb0b0b0 }));
floor.rotation.x = -Math.PI / 2;
floor.receiveShadow = true;
scene.add(floor);

const map = new THREE.CanvasTexture(tiles(Number(query.get("texels") ?? 64)));
map.colorSpace = THREE.SRGBColorSpace;
const material = new THREE.MeshStandardMaterial({ map, roughness: 0.6 });
const boxes = new THREE.BundleGroup();
const side = Number(query.get("side") ?? 3);
const spacing = 7.5 / side;
const geometry = new THREE.BoxGeometry(spacing * 0.6, spacing * 0.6, spacing * 0.6);
for (let index = 0; index < side * side; index++) {
  const box = new THREE.Mesh(geometry, material);
  const middle = (side - 1) / 2;
  box.position.set(((index % side) - middle) * spacing, 0.8, (Math.floor(index / side) - middle) * spacing);
  box.rotation.y = index * 0.3;
  box.castShadow = true;
  boxes.add(box);
}
scene.add(boxes);

await play((frame) => {
  camera.position.set(2 + frame * 0.3, 7, 9);
  camera.lookAt(0, 0.8, 0);
  renderer.render(scene, camera);
});
