// The scene without bundles: a bundle is only a list, whose commands are made on the pass each time that it runs.
import { play } from "./player.js";

/** @import { SceneCode, Settings } from "./stage.js" */

class CommandList {
  /** @type {[string, ...any[]][]} */
  commands = [];

  finish() {
    return this;
  }

  /**
   * The common commands each have a call site of their own, to cost what they would in a page's own loop.
   * @param {any} pass
   */
  runOn(pass) {
    for (const command of this.commands) {
      const { 0: method, 1: a, 2: b, 3: c, 4: d, 5: e } = command;
      if (method === "setBindGroup" && command.length === 3) pass.setBindGroup(a, b);
      else if (method === "setBindGroup" && command.length === 4) pass.setBindGroup(a, b, c);
      else if (method === "draw") pass.draw(a, b, c, d);
      else if (method === "drawIndexed") pass.drawIndexed(a, b, c, d, e);
      else if (method === "setPipeline") pass.setPipeline(a);
      else if (method === "setVertexBuffer") pass.setVertexBuffer(a, b, c, d);
      else if (method === "setIndexBuffer") pass.setIndexBuffer(a, b, c, d);
      else pass[method](...command.slice(1));
    }
  }
}

/**
 * @param {SceneCode} scene
 * @returns {SceneCode}
 */
export function withoutBundles(scene) {
  return (stage) => {
    for (const method of Object.keys(GPURenderBundleEncoder.prototype)) {
      if (method === "finish" || method === "label") continue;
      /** @type {(this: CommandList, ...args: unknown[]) => void} */
      const record = function (...args) {
        this.commands.push([method, ...args]);
      };
      Reflect.set(CommandList.prototype, method, record);
    }
    Object.assign(stage.device, { createRenderBundleEncoder: () => new CommandList() });
    const { executeBundles } = GPURenderPassEncoder.prototype;
    GPURenderPassEncoder.prototype.executeBundles = function (/** @type {any[]} */ bundles) {
      if (!(bundles[0] instanceof CommandList)) return executeBundles.call(this, bundles);
      for (const list of bundles) list.runOn(this);
    };
    return scene(stage);
  };
}

/**
 * @param {SceneCode} scene
 * @param {Settings} settings
 */
export function playDirectly(scene, settings) {
  return play(withoutBundles(scene), settings);
}
