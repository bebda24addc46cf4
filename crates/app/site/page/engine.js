// A worker that does one search at a time.

import { Engine, initSync } from "./engine-module.js";
/** @import { ToEngine } from "./messages.js" */
import { begin } from "./job.js";

/** @type {Engine | undefined} */
let engine;

addEventListener("message", (/** @type {MessageEvent<ToEngine>} */ { data }) => {
  initSync({ module: data.module });
  engine ??= new Engine();
  begin(data.ticket, data.token);
  engine.run(data.job);
});
