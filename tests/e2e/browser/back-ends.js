// What stands behind the page: the program's own server, or a web host with the static site.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

const { BOARDGAMES, SITE } = process.env;
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PATH = "/some/sub-path/";

/** The installed program, with a home of its own. */
export class Program {
  home = mkdtempSync(join(tmpdir(), "boardgames-"));
  env = { ...process.env, BOARDGAMES_HOME: this.home };

  run(args, input = "") {
    return execFileSync(BOARDGAMES, args.split(" "), { env: this.env, input, encoding: "utf8" });
  }

  import(text) {
    writeFileSync(join(this.home, "in.json"), text);
    return this.run(`import ${join(this.home, "in.json")}`);
  }

  export() {
    this.run(`export ${join(this.home, "out.json")}`);
    return readFileSync(join(this.home, "out.json"), "utf8");
  }

  async remove() {
    await this.kill?.();
    rmSync(this.home, { recursive: true });
  }
}

export class Server extends Program {
  /** A second start takes the port of the first. */
  async start(...flags) {
    const port = this.url ? new URL(this.url).port : "0";
    const args = ["serve", "--no-open", "--port", port, ...flags];
    this.process = spawn(BOARDGAMES, args, { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    this.ended = once(this.process, "exit");
    for await (const line of createInterface(this.process.stdout)) {
      this.url = line;
      return this;
    }
    throw new Error("the server printed no address");
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.ended;
  }

  /** What a command prints of all that the page has stored. */
  async report(args) {
    return this.run(args);
  }
}

/** It sends no header but the type, and knows few of those. */
export class WebHost extends Program {
  /** The names that have been asked for. */
  requests = [];
  /** The bytes that have been sent. */
  sent = 0;
  /** What it has in place of a file, or null for none. */
  change = (_name, bytes) => bytes;
  compresses = false;

  async start() {
    this.http = createServer((request, response) => {
      const name = new URL(request.url, "http://host").pathname.replace(PATH, "") || "index.html";
      this.requests.push(name);
      try {
        const bytes = this.change(name, readFileSync(join(SITE, name.replace("next-", ""))));
        const body = this.compresses ? gzipSync(bytes) : bytes;
        this.sent += body.length;
        if (this.compresses) response.setHeader("Content-Encoding", "gzip");
        response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await once(this.http.listen(this.url ? new URL(this.url).port : 0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.http.address().port}${PATH}`;
    return this;
  }

  async kill() {
    this.http.close();
    this.http.closeAllConnections();
  }

  /** What a command prints of all that the page has stored. */
  async report(args, tab) {
    const text = await tab.ask("backup");
    const program = new Program();
    try {
      program.import(text);
      return program.run(args);
    } finally {
      await program.remove();
    }
  }
}
