import assert from "node:assert/strict";
import { scenario } from "./scenario.js";

scenario("a hint has its reason, and the bar its lines", async (tab) => {
  await tab.start("ttt");
  await tab.play("b2 a1 b1");
  await tab.press("Hint");
  await tab.sees("b3, which stops 3 in a row", "#message");
  await tab.holds("b3", "advised");
  await tab.press("Evaluation");
  await tab.sees("chances: 50%", "#lines");
});

scenario("a review has its graph, and a mistake is tried again", async (tab) => {
  await tab.start("ttt");
  await tab.play("b2 b1 a1 a2 c3");
  await tab.press("Review");
  await tab.sees("b1??", "#tree");
  await tab.sees("1 blunder", "#tallies");
  assert.equal(await tab.page.locator("#graph .blunder").count(), 1);
  await tab.press("Next mistake");
  await tab.sees("O played b1");
  await tab.point("a2");
  await tab.sees("No, a2");
  await tab.point("c3");
  await tab.sees("Yes");
  await tab.press("End review");
  await tab.sees("X wins", "#status");
  assert.deepEqual(await tab.moves(), ["b2", "b1??", "a1", "a2?!", "c3"]);
});

scenario("a mistake's refutation is played on the board", async (tab) => {
  await tab.start("ttt");
  await tab.play("b2 a1 b1 c1");
  await tab.press("Why");
  await tab.sees("It allows b3, which wins at once", "#message");
  await tab.rest();
  await tab.press("Why");
  await tab.sees("After c1??: b3", "#message");
});

scenario(
  "a strict game offers no help until it is over",
  async (tab) => {
    await tab.start("ttt");
    await tab.play("b2 b1 a1 a2");
    for (const name of ["Undo", "Hint", "Why", "Evaluation", "Review"])
      assert.ok(await tab.button(name).isDisabled(), name);
    await tab.page.keyboard.press("Control+z");
    await tab.sees("strict", "#message");
    await tab.play("c3");
    await tab.press("Review");
    await tab.sees("b1??", "#tree");
  },
  { flags: ["--strict"] },
);

scenario("progress has the results, and the form names the level to try next", async (tab) => {
  await tab.start("ttt", { second: "Computer", level: "3 of 10" });
  await tab.play("b2", 1);
  await tab.press("Resign");
  await tab.rest();
  await tab.press("Yes");
  await tab.sees("resigned", "#status");
  await tab.choose("ttt", { second: "Computer" });
  await tab.sees("Try level 3 next.", "#next-level");
  await tab.press("Your progress");
  await tab.sees("1 game: 0 won, 0 drawn, 1 lost", "#standing");
});

scenario(
  "a review's mistakes are practised as puzzles",
  async (tab) => {
    await tab.start("ttt");
    await tab.play("b2 b1 a1 a2 c3");
    await tab.press("Review");
    await tab.sees("1 blunder", "#tallies");
    await tab.press("Practise");
    await tab.sees("b1 was played", "#practice-text");
    await tab.point("c3");
    await tab.sees("Solved", "#practice-feedback");
  },
  { isMain: true },
);
