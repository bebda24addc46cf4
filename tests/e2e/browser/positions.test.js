import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { PHONE } from "./board.js";
import { scenario } from "./scenario.js";

async function edit(tab) {
  await tab.press("Position");
  await tab.press("Edit the board");
  await tab.page.locator("#editor").waitFor();
}

async function copied(tab, button) {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.evaluate(() => navigator.clipboard.writeText(""));
  await tab.press("Position");
  await tab.press(button);
  await tab.sees("Copied", "#position");
  await tab.press("Close");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

async function paste(tab, pasted) {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.evaluate((it) => navigator.clipboard.writeText(it), pasted);
  await tab.page.keyboard.press("ControlOrMeta+v");
}

scenario("a position is set up, with each fault on its square", async (tab) => {
  await tab.start("chess");
  await edit(tab);
  await tab.press("Clear");
  await tab.sees("Black has no king", "#faults");
  for (const [piece, cell] of [
    ["White king", "e1"],
    ["White rook", "h1"],
    ["Black king", "h8"],
  ]) {
    await tab.press(piece);
    await tab.point(cell);
  }
  await tab.holds("h8", "at fault");
  assert.ok(await tab.button("Done").isDisabled());
  await tab.rest();
  await tab.cell("h8").dragTo(tab.cell("e8"));
  await tab.holds("e8", "Black king");
  await tab.press("White O-O");
  await tab.press("Black to move");
  await tab.press("Done");
  await tab.page.locator("#editor").waitFor({ state: "hidden" });
  assert.equal(await copied(tab, "Copy the position"), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
});

scenario("a paste opens any game, a bad one nothing, and a diagram is downloaded", async (tab) => {
  await tab.start("ttt");
  await paste(tab, "XXX/OOO/... X");
  await tab.sees("both sides have a winning line", "#message");
  await paste(tab, '[White "Ann"]\n\n1. e4 e5 *');
  await tab.holds("e5", "Black pawn");
  await tab.page.locator("#typed").focus();
  await paste(tab, "2. Nf3 Nc6");
  await tab.holds("c6", "Black knight");
  await paste(tab, "Bb5");
  assert.equal(await tab.page.locator("#typed").inputValue(), "Bb5");
  assert.equal(await copied(tab, "Copy the moves"), "e4 e5 Nf3 Nc6");

  await tab.press("Position");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Download a diagram")]);
  assert.equal(download.suggestedFilename(), "chess-diagram.svg");
  assert.match(await text(await download.createReadStream()), /^<svg .*White to move.*data-at="c6"/s);
});

scenario(
  "a phone edits by taps, and pastes through the box",
  async (tab) => {
    await tab.start("othello");
    await edit(tab);
    await tab.point("d4");
    await tab.holds("d4", "Black piece");
    await tab.press("Cancel");
    await tab.holds("d4", "White piece");
    await tab.press("Position");
    await tab.page.locator("#pasted").fill("f5 d6 a1");
    await tab.press("Open");
    await tab.sees("a1 flips nothing", "#position");
    await tab.page.locator("#pasted").fill("f5 d6 c3");
    await tab.rest();
    await tab.press("Open");
    await tab.holds("c3", "Black piece");
  },
  { device: PHONE },
);
