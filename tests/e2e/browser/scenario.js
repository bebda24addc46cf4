// A test with a back end and a tab of its own, in one shared browser. `BACK_END` says which.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Server, WebHost } from "./back-ends.js";
import { DESKTOP, IS_FIREFOX, launch, Tab } from "./board.js";

const BACK_END = process.env.BACK_END ?? "serve";
/** A file with no test for this run must start none, or it would never end. */
let browser;
after(() => browser?.close());

/**
 * `only` names the one back end that it suits. One that `isMain` also runs in Firefox.
 * `prepare` gets the back end and the browser's context before the first tab opens.
 */
export function scenario(name, body, { device = DESKTOP, flags = [], only, isMain, prepare } = {}) {
  const suits = (only ?? (flags.length > 0 ? "serve" : BACK_END)) === BACK_END;
  if (!suits || (IS_FIREFOX && !isMain)) return;
  test(name, async (context) => {
    browser ??= await launch();
    const server = await (BACK_END === "site" ? new WebHost() : new Server()).start(
      "--threads",
      "1",
      ...flags,
    );
    // Each new visitor would otherwise download all the weights.
    const serviceWorkers = only === "site" || IS_FIREFOX ? "allow" : "block";
    const [profile, tabs] = [await browser.newContext({ ...device, serviceWorkers }), []];
    context.after(async () => {
      await profile.close();
      await server.remove();
    });
    await prepare?.(server, profile);
    const openTab = async (url = server.url, first = "#board") => {
      tabs.push(await Tab.open(profile, url, first, device));
      return tabs.at(-1);
    };
    await body(await openTab(server.url, "#new-game"), server, openTab, context);
    assert.deepEqual(
      tabs.flatMap(({ faults }) => faults),
      [],
    );
  });
}
