import assert from "node:assert/strict";
import { PHONE, SIZES } from "./board.js";
import { scenario } from "./scenario.js";

/** Each of these buttons takes the place of another. */
async function press(tab, name) {
  await tab.button(name).waitFor();
  await tab.rest();
  await tab.press(name);
}

scenario(
  "a beginner goes from the first dialog through a lesson, which is then ticked",
  async (tab, server) => {
    await tab.choose("chess");
    await tab.page.locator("#open-lessons").click();
    await tab.rest();
    await tab.page.getByRole("button", { name: "Castling" }).click();
    await tab.holds("e1", "green arrow to g1");
    await tab.point("a2-a3");
    await tab.sees("Move the king two squares", "#practice-feedback.wrong");
    await press(tab, "Try again");
    await tab.holds("a2", "White pawn");
    await tab.point("e1-g1");
    await tab.sees("tucked away", "#practice-feedback.right");
    await press(tab, "Next");
    await tab.sees("You can't castle");
    await press(tab, "Answer");
    await tab.holds("c1", "White king");
    await press(tab, "List");
    await tab.sees("✓Castling", "#lesson-6");
    assert.match(await server.report("practice chess --lessons", tab), /✓ {2}7 {2}Castling/);
    await press(tab, "Close");
    await tab.sees("1 of 12 done", "#new-game[open]");
  },
  { device: PHONE },
);

scenario("puzzles cover the game, fit every screen, and leave it as it was", async (tab) => {
  await tab.start("ttt");
  await tab.play("b2 a1");
  await tab.press("Practice");
  await tab.page.locator("#deal").click();
  await tab.sees("Puzzle 1 of");
  await press(tab, "Answer");
  await tab.sees("The answer:", "#practice-feedback");
  for (const size of SIZES) {
    await tab.page.setViewportSize(size);
    assert.deepEqual(await tab.overflowing(), []);
  }
  await press(tab, "List");
  await press(tab, "Close");
  await tab.hasPlies(2);
  await tab.play("c3");
  assert.deepEqual(await tab.moves(), ["b2", "a1", "c3"]);
});
