// What the static site alone does: storing, working offline, and searching in workers.

import assert from "node:assert/strict";
import { Program } from "./back-ends.js";
import { inWorker } from "./module.js";
import { scenario } from "./scenario.js";

const SITE = { only: "site" };
const MAIN = { ...SITE, isMain: true };

const isKept = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);

async function savedMoves(server, tab) {
  const lines = (await server.report("games --json", tab)).trim().split("\n");
  return lines.map((line) => JSON.parse(line).plies).sort();
}

/** With no bytes, the usual quota holds again. */
async function limitStorage(server, quotaSize) {
  const tab = server.blank;
  tab.devtools ??= await tab.page.context().newCDPSession(tab.page);
  await tab.devtools.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(server.url).origin,
    quotaSize,
  });
}

/** Puts a line before the script of this name. */
const prefixing = (script, line) => (name, bytes) => (name.endsWith(script) ? `${line}\n${bytes}` : bytes);

scenario(
  "the first board needs under 1.2 MB, and a game's weights come when it is played",
  async (tab, server, _, context) => {
    context.diagnostic(`${server.sent} bytes before the first board`);
    assert.ok(server.sent < 1_200_000, `${server.sent} bytes`);
    await tab.start("gomoku", { second: "Computer" });
    await tab.play("h8", 1);
    const weights = new Set(
      server.requests.filter((it) => it.endsWith(".bin")).map((it) => it.split("/")[1]),
    );
    assert.deepEqual([...weights], ["gomoku-weights.bin"]);
  },
  {
    ...SITE,
    prepare(server) {
      server.compresses = true;
      server.change = (name, bytes) => (name === "service-worker.js" ? null : bytes);
    },
  },
);

scenario(
  "after one visit, any game is played with the host gone",
  async (tab, server) => {
    await isKept(tab);
    await server.kill();
    await tab.page.reload();
    await tab.page.locator("#new-game").waitFor();
    await tab.start("othello", { second: "Computer", level: { index: 9 } });
    await tab.play("f5", 1);
    await tab.page.reload();
    await tab.hasPlies(2);
  },
  MAIN,
);

scenario(
  "it can be installed, and a new version replaces the old and keeps the saves",
  async (tab, server) => {
    await tab.start("ttt");
    await tab.play("b2");
    await isKept(tab);
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
      [],
    );
    const version = server.requests.find((it) => it.endsWith("main.js")).split("/")[0];
    server.change = (name, bytes) =>
      name.includes("/") ? bytes : `${bytes}`.replaceAll(version, `next-${version}`);
    await tab.page.reload();
    await tab.press("Reload");
    await tab.page.locator('script[src^="next-"]').waitFor({ state: "attached" });
    await tab.holds("b2", "X");
    const kept = await tab.page.evaluate(() => caches.keys());
    assert.deepEqual(
      kept.map((name) => name.split(" ")[2]),
      [version, `next-${version}`],
    );
  },
  SITE,
);

scenario(
  "two tabs follow each other in one game, and keep two apart",
  async (tab, server, openTab) => {
    await tab.start("gomoku");
    await tab.play("h8");
    const other = await openTab();
    await other.hasPlies(1);
    await other.play("h9");
    await tab.page.bringToFront();
    await tab.hasPlies(2);
    await other.page.bringToFront();
    await other.start("ttt");
    await Promise.all([tab.enter("i8 i9 j8"), other.enter("a1 a2 b1")]);
    assert.deepEqual(await savedMoves(server, tab), [3, 5]);
  },
  MAIN,
);

scenario(
  "a full storage is told of, offers a download, and loses nothing of either tab",
  async (tab, server, openTab) => {
    await tab.start("gomoku");
    await tab.play("h8");
    const other = await openTab();
    await other.hasPlies(1);
    const [host] = tab.page.workers().filter((it) => it.url().endsWith("host.js"));
    await host.evaluate(() => Object.assign(self, { isFull: true }).isFull);
    await tab.play("h9 i8");
    await tab.sees("storage is full", "#storage-notice");
    const program = new Program();
    program.import(await tab.download("Download everything"));
    assert.equal(JSON.parse(program.run("games --json")).plies, 3);
    await program.remove();
    await other.play("g7");
    await tab.page.waitForTimeout(1000);
    await other.play("g8 g9");
    await host.evaluate(() => Object.assign(self, { isFull: false }).isFull);
    await tab.page.locator("#storage-notice").waitFor({ state: "detached" });
    await other.sees("i8", "#moves");
    assert.deepEqual(await savedMoves(server, other), [3, 4]);
  },
  {
    ...SITE,
    prepare(server) {
      const fill = `const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...args) {
          if (self.isFull) throw new DOMException("", "QuotaExceededError");
          return put.apply(this, args);
        };`;
      server.change = prefixing("host.js", fill);
    },
  },
);

scenario(
  "the browser's own quota counts as a full storage",
  async (tab, server) => {
    await tab.start("ttt");
    await tab.play("b2");
    await tab.sees("storage is full", "#storage-notice");
    await limitStorage(server);
    await tab.page.locator("#storage-notice").waitFor({ state: "detached" });
    await tab.page.reload();
    await tab.hasPlies(1);
  },
  {
    ...SITE,
    prepare: async (server, profile) => {
      server.blank = { page: await profile.newPage() };
      await limitStorage(server, 1);
    },
  },
);

scenario(
  "a refused storage is told of, and the game outlasts a breakdown all the same",
  async (tab) => {
    await tab.start("ttt", { second: "Computer" });
    await tab.play("b2", 1);
    await tab.sees("storage is not available", "#storage-notice");
    // With no weights for a balanced opening, the worker that has the game breaks down.
    await tab.choose("othello", { "opening-rule": "Balanced" });
    await tab.press("Start");
    await tab.sees("has stopped", "#offline-notice");
    await tab.page.locator("#offline-notice").waitFor({ state: "detached" });
    await tab.page.keyboard.press("Escape");
    await tab.hasPlies(2);
    assert.match(await tab.download("Download everything"), /B\[bb\]/);
  },
  {
    ...SITE,
    prepare(server, profile) {
      const refuse = `for (const name of ["indexedDB", "localStorage"]) {
        Object.defineProperty(self, name, { get() { throw new DOMException("", "SecurityError"); } });
      }`;
      server.change = (name, bytes) =>
        name.endsWith(".bin") ? null : prefixing("host.js", refuse)(name, bytes);
      return profile.addInitScript(refuse);
    },
  },
);

scenario(
  "a search of many minutes is stopped for the next",
  async (tab) => {
    const program = new Program();
    program.run("play chess --level 10 --clock 900+0 --moves e4,e5", "save\n");
    await tab.page.keyboard.press("Escape");
    await tab.press("Games");
    await tab.importAll(program.export());
    await program.remove();
    await tab.page.locator("#games button", { hasText: "Chess" }).click();
    await tab.hasPlies(2);
    await tab.play("d2-d4");
    await tab.sees("thinking", "#status");
    await tab.start("ttt", { second: "Computer" });
    await tab.play("b2", 1);
  },
  MAIN,
);

scenario(
  "weights that can't be had are told of",
  async (tab) => {
    await tab.start("othello", { first: "Computer" });
    await tab.sees("weights can't be downloaded");
  },
  {
    ...SITE,
    prepare(server) {
      server.change = (name, bytes) => (name.endsWith(".bin") ? null : bytes);
    },
  },
);

scenario(
  "an engine that can't be had is told of, and asked for again",
  async (tab, server) => {
    await tab.start("ttt", { first: "Computer" });
    await tab.sees("can't be downloaded");
    server.change = (_, bytes) => bytes;
    await tab.start("ttt", { first: "Computer" });
    await tab.hasPlies(1);
  },
  {
    ...SITE,
    prepare(server) {
      server.change = (name, bytes) => (name.endsWith("engine.lzma") ? null : bytes);
    },
  },
);

scenario(
  "levels 1 to 9 play the installed program's moves from the same seed",
  async (tab, server) => {
    const variants = {
      chess: "standard",
      othello: "standard",
      checkers: "english",
      gomoku: "renju",
      ttt: "standard",
    };
    for (const [game, variant] of Object.entries(variants)) {
      for (let level = 1; level <= 9; level++) {
        const seats = `--first level:${level} --second level:${level}`;
        const told = server.run(`play ${game} --variant ${variant} ${seats} --seed ${level}`);
        const moves = [...told.matchAll(/^\w+ (?:plays (\S+)|.*passes)\.$/gm)].map((it) => it[1] ?? "pass");
        assert.deepEqual(
          await inWorker(tab, "selfPlay", game, variant, level, level),
          moves,
          `${game} ${level}`,
        );
      }
    }
  },
  SITE,
);
