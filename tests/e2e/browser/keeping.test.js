import assert from "node:assert/strict";
import { Program } from "./back-ends.js";
import { scenario } from "./scenario.js";

scenario(
  "a reload and a killed server lose nothing",
  async (tab, server) => {
    await tab.start("gomoku", { variant: "Renju" });
    await tab.play("h8 h9 i8");
    await tab.page.reload();
    await tab.holds("i8", "Black");
    await server.kill();
    await tab.page.locator("#offline-notice").waitFor();
    await server.start();
    await tab.page.locator("#offline-notice").waitFor({ state: "hidden" });
    await tab.play("j8");
    assert.deepEqual(await tab.moves(), ["h8", "h9", "i8", "j8"]);
    await tab.sees(/renju/i, "#title");
  },
  { only: "serve" },
);

scenario(
  "a game goes from the terminal to the page, and back",
  async (tab, server) => {
    await tab.page.keyboard.press("Escape");
    server.run("play othello --second human", "f5\nd6\n");
    await tab.press("Games");
    await tab.page.locator("#games button", { hasText: "Othello" }).click();
    await tab.hasPlies(2);
    await tab.play("c3");
    server.run("play othello --resume", "d3\n");
    await tab.page.reload();
    await tab.hasPlies(4);
    assert.deepEqual(await tab.moves(), ["f5", "d6", "c3", "d3"]);
  },
  { only: "serve" },
);

scenario(
  "a stale move is refused, and the tab catches up",
  async (tab, _, openTab) => {
    await tab.start("ttt");
    const late = await openTab();
    await late.page.route("**/api/news/*", () => {});
    await late.page.reload();
    await late.holds("a1", "empty");
    await tab.play("b2");
    await late.point("a1");
    await late.sees("moved on", "#message");
    await late.holds("b2", "X");
    await late.holds("a1", "empty");
    await late.cell("c3").dblclick();
    await tab.hasPlies(2);
    assert.deepEqual(await tab.moves(), ["b2", "c3"]);
  },
  { only: "serve" },
);

scenario("markup in a record stays text, and the record is downloaded", async (tab) => {
  const [name, comment] = ["<img src=x onerror=alert(1)>", "<b id=bold>Sound.</b>"];
  await tab.import("club.pgn", `[White "${name}"]\n[Black "B"]\n\n1. e4 {${comment}} e5 1-0\n`);
  await tab.sees(name, "#near");
  await tab.press("One move earlier");
  await tab.sees(comment, "#message");
  await tab.press("Games");
  await tab.sees(name, "#games");
  assert.equal(await tab.page.locator("img[src=x], #bold").count(), 0);
  const text = await tab.download("PGN");
  assert.ok(text.includes(name) && text.includes(comment), text);
});

scenario(
  "a bad record is refused with its cause",
  async (tab) => {
    await tab.import("bad.pgn", "1. e4 e5 2. Ke3 *\n");
    await tab.sees("Ke3", "#records .problem");
  },
  { isMain: true },
);

scenario("everything goes to the installed program as one file, and comes from it", async (tab) => {
  await tab.start("othello");
  await tab.play("f5 d6");
  await tab.press("Games");
  await tab.rest();
  const program = new Program();
  assert.match(program.import(await tab.download("Export")), /^Added 1 save,/);
  program.run("play ttt --level 3", "b2\nresign\nyes\n");
  await tab.importAll(program.export());
  await program.remove();
  await tab.sees("Added 1 save, 0 puzzles and 1 result.", "#backup-answer");
  await tab.sees("2 games", "#game-count");
  await tab.importAll("1. e4 e5");
  await tab.sees("Not imported: it is no backup", "#records .problem");
});
