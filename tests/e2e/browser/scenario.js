// A test with a server and a tab of its own, in one shared browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Server, Tab } from "./board.js";

const browser = await launch();
after(() => browser.close());

export function scenario(name, body, { device, flags = [] } = {}) {
  test(name, async (context) => {
    const server = await new Server().start("--threads", "1", ...flags);
    const tabs = [];
    context.after(async () => {
      await Promise.all(tabs.map(({ page }) => page.context().close()));
      await server.remove();
    });
    const openTab = async () => {
      tabs.push(await Tab.open(browser, server, device));
      return tabs.at(-1);
    };
    await body(await openTab(), server, openTab, context);
    assert.deepEqual(
      tabs.flatMap(({ faults }) => faults),
      [],
    );
  });
}
