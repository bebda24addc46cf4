import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { scenario } from "./scenario.js";

const folder = mkdtempSync(join(tmpdir(), "boardgames-book-"));
const book = join(folder, "<b>club.pgn");
writeFileSync(book, "1. e4 e6 2. d4 1-0\n\n1. e4 e6 2. d3 0-1\n\n1. d4 d5 1/2-1/2\n");
after(() => rmSync(folder, { recursive: true }));

scenario(
  "the explorer's moves are played with a click, and the opening is named",
  async (tab) => {
    await tab.start("chess");
    await tab.press("Study");
    await tab.sees("<b>club.pgn", "#explorer");
    await tab.sees("+1 =0 -1", "#explorer");
    const play = async (move) => {
      await tab.page.locator(`#explorer [value="${move}"]`).click();
      await tab.rest();
    };
    for (const move of ["e4", "e6"]) await play(move);
    await tab.sees("French Defense", "#opening");
    await play("d3");
    await tab.sees("No move here", "#explorer");
  },
  { flags: ["--book", book] },
);
