import assert from "node:assert/strict";
import { scenario } from "./scenario.js";

async function copied(tab, button) {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.press("Position");
  await tab.rest();
  await tab.press(button);
  await tab.sees("Copied a link", "#position-answer");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.page.keyboard.press("Escape");
  return link;
}

scenario("a link carries a game or a position, with its variant", async (tab, _, openTab) => {
  await tab.start("gomoku", { variant: "Renju" });
  await tab.play("h8 h9 i8");
  const game = await copied(tab, "Copy a link to the game");
  const position = await copied(tab, "Copy a link to the position");
  assert.match(game, /^[\w:/.%#~-]+$/);
  const other = await openTab(game);
  await other.sees("i8", "#tree");
  await other.sees(/renju/i, "#title");
  await other.page.goto(position);
  await other.page.locator("#tree", { hasText: "i8" }).waitFor({ state: "detached" });
  await other.holds("i8", "Black");
});

scenario(
  "a typed link opens a study once, and a bad one says why and changes nothing",
  async (tab, server) => {
    await tab.page.goto(`${server.url}#chess/1. e4 c5`);
    await tab.sees("Sicilian", "#opening");
    await tab.page.waitForURL(server.url);
    await tab.page.reload();
    await tab.sees("c5", "#tree");
    for (const [fragment, cause] of [
      ["chess/1. e4 Ke7", "Ke7"],
      ["go/<img src=x>", "no game 'go'"],
      ["chess/%E0%A4%A", "garbled"],
      [`chess/${"e4%20".repeat(50_000)}`, "at most 128 KiB"],
    ]) {
      await tab.page.goto(`${server.url}#${fragment}`);
      await tab.sees(cause, "#link-notice");
      await tab.page.waitForURL(server.url);
    }
    assert.equal(JSON.parse(await server.report("games --json", tab)).plies, 2);
  },
  { isMain: true },
);
