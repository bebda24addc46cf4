import assert from "node:assert/strict";
import { PHONE } from "./board.js";
import { scenario } from "./scenario.js";

for (const [game, cells, written] of [
  ["chess", "e2-e4", "e4"],
  ["checkers", "a3-b4", "12-16"],
  ["othello", "f5", "f5"],
  ["gomoku", "h8", "h8"],
  ["ttt", "b2", "b2"],
]) {
  const play = async (tab) => {
    await tab.start(game, { second: "Computer" });
    await tab.play(cells, 1);
    assert.equal((await tab.moves())[0], written);
    await tab.press("Undo");
    await tab.hasPlies(0);
  };
  scenario(`${game} is played against the computer by clicking`, play, { isMain: true });
  const tap = async (tab) => {
    await play(tab);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  };
  scenario(`${game} fits a phone, and is played by touch`, tap, { device: PHONE });
}

scenario(
  "a game is finished, and then restarted",
  async (tab, server) => {
    await tab.start("ttt", { width: "4", height: "3" });
    await tab.play("a1 a2 b1 b2 c1");
    await tab.sees("X wins", "#status");
    await tab.holds("b1", "winning line");
    assert.equal(JSON.parse(await server.report("games --json", tab)).result, "first");
    await tab.press("Restart");
    await tab.hasPlies(0);
    await tab.holds("d3", "empty");
  },
  { isMain: true },
);

scenario(
  "a piece is dragged, a bad move says why, and a promotion asks",
  async (tab) => {
    await tab.start("chess");
    await tab.cell("a2").dragTo(tab.cell("a4"));
    await tab.hasPlies(1);
    await tab.point("b7-b4");
    await tab.sees("b4", "#message.problem");
    await tab.play("b7-b5 a4-b5 a7-a6 b5-a6 c8-b7 a6-b7 h7-h6");
    await tab.point("b7-a8");
    await tab.page.keyboard.press("Escape");
    await tab.holds("b7", "White pawn");
    await tab.point("b7-a8");
    await tab.press("Knight");
    await tab.sees("bxa8=N", "#moves");
  },
  { isMain: true },
);

scenario("a chain of jumps is entered hop by hop", async (tab) => {
  await tab.start("checkers");
  await tab.import("jumps.pdn", '[FEN "B:W14,22,32:B9,1"]\n*\n');
  await tab.holds("g3", "must capture");
  await tab.play("g3-e5-g7", 1);
  assert.equal((await tab.moves())[0], "9x18x25");
});

scenario("of two flying captures with the same ends, the route picks one", async (tab) => {
  await tab.start("checkers");
  await tab.import("ends.pdn", '[FEN "W:WK47,50:B1,14,19,22,31,42"]\n*\n');
  await tab.holds("c1", "White king");
  await tab.play("c1-h6-f8-c5-a3", 1);
  assert.equal((await tab.moves())[0], "47x24x13x27x36");
});

scenario("a record on 8x8 that names no variant gets the one on the board", async (tab) => {
  await tab.start("checkers", { variant: "Russian" });
  await tab.import("old.pdn", '[White "A"]\n[Black "B"]\n1. c3-d4 b6-c5 2. d4xb6 1-0\n');
  await tab.sees("d4:b6", "#moves");
});

scenario("a side with no move passes", async (tab) => {
  await tab.start("othello");
  await tab.play("d3 c3 b3 b2 f5 a3 a1 c1");
  await tab.press("Pass");
  await tab.sees("pass", "#moves");
});

scenario(
  "the keyboard alone plays, and each move is announced",
  async (tab) => {
    const keys = async (...names) => {
      for (const name of names) await tab.page.keyboard.press(name);
    };
    await tab.start("othello");
    const inHeader = await tab.page.locator("body > header button").count();
    for (let stops = 0; !(await tab.page.locator("[data-cell]:focus").count()); stops++) {
      assert.ok(stops < inHeader + 3, "Tab doesn't reach the board after the header");
      await keys("Tab");
    }
    await keys("ArrowRight", "Enter");
    await tab.sees("Black played f5", "#announcer");
    await tab.type("d6");
    await tab.sees("White played d6", "#announcer");
    await keys("Control+z");
    await tab.hasPlies(1);
  },
  { isMain: true },
);

for (const [reducedMotion, isAnimated] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  scenario(`flips are animated or not by the wish for motion: ${reducedMotion}`, async (tab) => {
    await tab.page.emulateMedia({ reducedMotion });
    await tab.start("othello");
    await tab.page.evaluate(() => {
      const { animate } = Element.prototype;
      window.wasAnimated = false;
      Element.prototype.animate = function (...args) {
        window.wasAnimated = true;
        return animate.apply(this, args);
      };
    });
    await tab.play("f5");
    assert.equal(await tab.page.evaluate(() => window.wasAnimated), isAnimated);
  });
}

scenario(
  "a clock runs, and colours last",
  async (tab) => {
    await tab.start("chess", { clock: { index: 1 } });
    await tab.play("e2-e4");
    await tab.sees(/:5\d/, "#far .clock.running");
    const squares = () => tab.page.locator("#board .dark-ground").evaluate((it) => getComputedStyle(it).fill);
    const before = await squares();
    await tab.press("Colours");
    await tab.repaint(() => tab.page.selectOption("#theme", "ocean"));
    await tab.page.reload();
    await tab.hasPlies(1);
    assert.notEqual(await squares(), before);
  },
  { isMain: true },
);
