// A worker that does one search at a time.

/** @import { ToEngine } from "./messages.js" */
import { begin } from "./job.js";
import { Engine, initSync } from "./engine-module.js";

/** @type {Engine | undefined} */
let engine;

addEventListener("message", (/** @type {MessageEvent<ToEngine>} */ { data }) => {
  initSync({ module: data.module });
  engine ??= new Engine();
  begin(data.ticket, data.token);
  engine.run(data.job);
});
