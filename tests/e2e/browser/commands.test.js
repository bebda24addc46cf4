import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "./scenario.js";

const TIMED = { clock: { index: 3 } };

scenario("the clocks wait behind every dialog, and in a pause", async (tab) => {
  const running = tab.page.locator(".clock.running");
  await tab.start("chess", TIMED);
  await tab.enter("a4 h5 a5 h4 a6 h3 axb7 hxg2 Nf3");
  const buttons = ["New game", "Games", "Colours", "Help", "Resign"].map((name) => () => tab.press(name));
  for (const open of [...buttons, () => tab.point("g2-f1")]) {
    await running.waitFor();
    await open();
    await running.waitFor({ state: "detached" });
    await tab.page.keyboard.press("Escape");
  }
  await running.waitFor();
  await tab.press("Pause");
  await tab.sees("Paused", "#status");
  assert.equal(await running.count(), 0);
  await tab.rest();
  await tab.press("Go on");
  await running.waitFor();
});

scenario("a game of computers is saved and paused", async (tab, server) => {
  await tab.start("gomoku", { first: "Computer", second: "Computer", level: { index: 0 } });
  await tab.sees(/./, "#moves");
  assert.equal(await server.report("games --json", tab), "");
  await tab.press("Save");
  await tab.sees("saved", "#message");
  await tab.press("Pause");
  await tab.sees("Paused", "#status");
  const plies = (await tab.moves()).length;
  await tab.page.waitForTimeout(1200);
  assert.equal((await tab.moves()).length, plies);
  assert.equal(JSON.parse(await server.report("games --json", tab)).plies, plies);
  await tab.press("Go on");
  await tab.page.locator("#moves button").nth(plies).waitFor();
});

scenario("resigning asks first, and a draw is offered and accepted", async (tab) => {
  await tab.start("chess");
  await tab.enter("e4");
  await tab.press("Resign");
  await tab.sees("Resign for Black?", "#question[open]");
  await tab.press("No");
  await tab.press("Draw");
  await tab.sees("Black offers a draw", "#status");
  await tab.enter("e5");
  await tab.press("Draw");
  await tab.sees(/agree/, "#status");
  await tab.press("Undo");
  await tab.press("Resign");
  await tab.press("Yes");
  await tab.sees("White resigned", "#status");
});

scenario("a refused move stays in its box, and none is played while looking back", async (tab) => {
  const holds = (text) =>
    tab.page.waitForFunction((it) => document.querySelector("#typed").value === it, text);
  await tab.start("chess");
  await tab.type("Nf4");
  await holds("Nf4");
  await tab.page.keyboard.press("Backspace");
  await tab.page.keyboard.type("3\n");
  await tab.hasPlies(1);
  await holds("");
  await tab.press("The start");
  await tab.sees("Looking back", "#status");
  await tab.type("e5");
  await tab.sees("looking back", "#message.problem");
  await holds("e5");
  assert.deepEqual(await tab.moves(), ["Nf3"]);
});

scenario("commands are typed as words, and a typed promotion asks for its piece", async (tab) => {
  await tab.start("chess");
  await tab.enter("a4 h5 a5 h4 a6 h3 axb7 hxg2");
  await tab.type("bxa8");
  await tab.press("Bishop");
  await tab.sees("bxa8=B", "#moves");
  await tab.type("undo");
  await tab.hasPlies(8);
  await tab.type("help");
  await tab.sees("Chess", "#help[open]");
});

scenario(
  "a save that fails hides no other message, and is asked about",
  async (tab, server) => {
    await tab.start("ttt");
    const saves = join(server.home, "saves");
    rmSync(saves, { recursive: true });
    writeFileSync(saves, "");
    await tab.play("b2");
    await tab.sees("Not saved", "#alerts");
    await tab.press("Hint");
    await tab.sees(/[a-c][1-3]/, "#message");
    await tab.sees("Not saved", "#alerts");
    await tab.press("Restart");
    await tab.sees("not saved", "#question[open]");
    await tab.press("No");
    rmSync(saves);
    await tab.play("a1");
    await tab.page.locator("#alerts p").waitFor({ state: "detached" });
    assert.deepEqual(await tab.moves(), ["b2", "a1"]);
  },
  { only: "serve" },
);

scenario("the form keeps a chosen level when the game changes", async (tab) => {
  await tab.choose("chess", { second: "Computer", level: "7 of 10" });
  await tab.start("othello", { second: "Computer" });
  await tab.sees("level 7", "#far");
});

scenario("the move list has the record's own marks", async (tab) => {
  await tab.import("marks.pgn", "1. e4! c5?! 2. Ke2 $4 Nc6 *\n");
  await tab.hasPlies(4);
  assert.deepEqual(await tab.moves(), ["e4!", "c5?!", "Ke2??", "Nc6"]);
});
