// Calls the site's WebAssembly module itself, for what no button reaches.

/** Calls an export in the tab's host worker, which has loaded the module. */
export function inWorker(tab, name, ...args) {
  const host = tab.page.workers().find((it) => it.url().endsWith("host.js"));
  const call = async ([name, args]) => (await import(new URL("site.js", location.href).href))[name](...args);
  return host.evaluate(call, [name, args]);
}
