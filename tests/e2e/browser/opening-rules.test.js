import assert from "node:assert/strict";
import { PHONE } from "./board.js";
import { scenario } from "./scenario.js";

scenario("swap2's choice is made with a button, and the players change colours", async (tab) => {
  await tab.start("gomoku", { "opening-rule": "Swap2" });
  await tab.play("h8 h9 j10");
  await tab.sees("Player 2's choice", "#status");
  await tab.press("Take Black");
  await tab.sees("White to move", "#status");
  await tab.sees("player 2", "#near");
});

scenario(
  "Taraguchi's offers are drawn, a symmetric one is refused, and then a side may pass",
  async (tab) => {
    await tab.start("gomoku", { variant: "Renju", "opening-rule": "Taraguchi-10" });
    await tab.enter("h8 h9 h10 h7");
    assert.deepEqual(await tab.overflowing(), []);
    await tab.press("Offer ten stones");
    await tab.sees("offer point 1 of 10", "#status");
    await tab.type("g8 g9 g10 g11 g7 g6 f8 f9 f10");
    await tab.holds("f10", "on offer");
    await tab.point("i8");
    await tab.sees("symmetric to g8", "#message");
    await tab.point("h11");
    await tab.holds("h11", "on offer");
    await tab.play("f9");
    await tab.press("Pass");
    await tab.hasPlies(6);
  },
  { device: PHONE },
);
