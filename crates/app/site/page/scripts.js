// The page's policy lets a worker start only from an address that has come through here.

/** @type {{ createScriptURL(name: string): string }} */
const rules = { createScriptURL: (name) => new URL(name, import.meta.url).href };
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("scripts", rules) ?? rules;

/**
 * @param {"host.js" | "engine.js" | "../service-worker.js"} name
 * @returns {string}
 */
export function scriptAddress(name) {
  return policy.createScriptURL(name);
}
