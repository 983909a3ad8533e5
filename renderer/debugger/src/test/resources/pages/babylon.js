// Babylon.js: textured boxes and a floor, replayed from bundles by snapshot rendering.
/// <reference types="babylonjs" />
import { canvas, play, tiles } from "./stage.js";

const engine = new BABYLON.WebGPUEngine(canvas, { antialias: false, enableAllFeatures: true, setMaximumLimits: true });
await engine.initAsync();

const scene = new BABYLON.Scene(engine);
const camera = new BABYLON.ArcRotateCamera("camera", 1, 1, 12, new BABYLON.Vector3(0, 0.8, 0), scene);
new BABYLON.HemisphericLight("sky", new BABYLON.Vector3(0.4, 1, 0.2), scene);
BABYLON.MeshBuilder.CreateGround("floor", { width: 12, height: 12 }, scene);

const material = new BABYLON.StandardMaterial("tiles", scene);
material.diffuseTexture = new BABYLON.Texture(tiles().toDataURL(), scene);
// Drivers are free to differ in anisotropic filtering.
material.diffuseTexture.anisotropicFilteringLevel = 1;
for (let index = 0; index < 9; index++) {
  const box = BABYLON.MeshBuilder.CreateBox(`box ${index}`, { size: 1.5 }, scene);
  box.position.set(((index % 3) - 1) * 2.5, 0.8, (Math.floor(index / 3) - 1) * 2.5);
  box.rotation.y = index * 0.3;
  box.material = material;
}
await scene.whenReadyAsync();

await play((frame) => {
  if (frame === 1) engine.snapshotRendering = true;
  camera.alpha = 1 + frame * 0.05;
  engine.beginFrame();
  scene.render();
  engine.endFrame();
});
