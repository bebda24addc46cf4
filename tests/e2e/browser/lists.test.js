import assert from "node:assert/strict";
import { scenario } from "./scenario.js";

/** Larger than any other request may be, with one bad game. */
function collection() {
  const game = (round) =>
    `[Event "Club"]\n[Date "2024.01.02"]\n[White "Ann ${round}"]\n[Black "Bo"]\n\n` +
    `1. e4 {${"x".repeat(20_000)}} ${round === 2 ? "Ke7" : "c5"} 1-0\n\n`;
  return Array.from({ length: 70 }, (_, index) => game(index + 1)).join("");
}

scenario("a file's games are paged, filtered, opened and downloaded by name", async (tab) => {
  await tab.import("club.pgn", collection());
  await tab.sees("70 games, page 1 of 3", "#game-count");
  await tab.page.locator("#games button", { hasText: "Ke7" }).click();
  await tab.sees("Game 2, line", "#records .problem");
  await tab.press("Next");
  await tab.sees("Ann 31", "#games");
  await tab.page.locator("#game-filter").fill("sicilian 67");
  await tab.sees("1 of 70 games", "#game-count");
  await tab.page.locator("#games button").click();
  await tab.sees("Ann 67", "#near");
  await tab.type("list");
  await tab.page.locator("#games button", { hasText: "Ann 67" }).waitFor();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("PGN")]);
  assert.equal(download.suggestedFilename(), "chess-Ann-67-vs-Bo-2024-01-02.pgn");
});

scenario(
  "a deleted save comes back by Undo, or from the bin",
  async (tab, server) => {
    await tab.start("ttt");
    await tab.play("b2");
    await tab.press("Games");
    await tab.press("Delete");
    await tab.sees("in the bin", "#game-count");
    assert.equal(await server.report("games --json", tab), "");
    await tab.page.locator("#undelete").click();
    await tab.sees("Tic-tac-toe", "#games");
    await tab.press("Delete");
    await tab.sees("in the bin", "#game-count");
    await tab.press("Bin");
    await tab.page.locator("#games li", { hasText: "Restore" }).filter({ hasText: "Tic-tac-toe" }).waitFor();
    await tab.press("Restore");
    await tab.sees("The bin is empty", "#games");
    assert.equal(JSON.parse(await server.report("games --json", tab)).plies, 1);
  },
  { isMain: true },
);

scenario(
  "a file is reviewed for a player, and an example opens on the board",
  async (tab) => {
    const game = (first) => `(;FF[4]GM[4]SZ[3]RU[3 in a row]PB[${first}]PW[Ann];B[bb];W[ba];B[aa];W[cc])`;
    await tab.import("club.sgf", game("Bo") + game("Cy"));
    await tab.press("Review these");
    await tab.page.locator("#report-player").selectOption("Ann");
    await tab.rest();
    await tab.press("Review them");
    await tab.sees("Ann: 2 games", "#overview");
    await tab.page.locator("#findings button").last().click();
    await tab.sees("O played b3, a blunder", "#status");
    await tab.sees("Bo - Ann", "#caption");
    await tab.page.locator("#tallies button").first().click();
    await tab.sees("Only X's mistakes", "#message");
    await tab.press("What recurs");
    await tab.sees("By phase", "#findings");
  },
  { isMain: true },
);
