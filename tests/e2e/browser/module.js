// Calls the site's searching module itself, for what no button reaches.

/** Calls an export in the tab's host worker. */
export function inWorker(tab, name, ...args) {
  const host = tab.page.workers().find((it) => it.url().endsWith("host.js"));
  const call = async ([name, args]) => {
    const load = (file) => import(new URL(file, location.href).href);
    const engine = await load("engine-module.js");
    self.started ??= engine.default({ module_or_path: (await load("modules.js")).fetchModule("engine") });
    await self.started;
    return engine[name](...args);
  };
  return host.evaluate(call, [name, args]);
}
