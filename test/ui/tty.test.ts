import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, inject, test, vi } from "vitest";
import { buildProgram } from "../../build/build.js";
import { startProgram, TerminalSession } from "../support/terminal-session.js";

const program = join(inject("built"), "sample.cjs");
beforeAll(() => buildProgram("test/ui/sample-program.ts", program));

async function start(options = {}) {
  const session = startProgram([], { program, ...options });
  await session.waitFor("q quit");
  return session;
}

const rescued = (session) => readFileSync(join(session.env.BRAINFIRE_HOME, "rescued"), "utf8");

test.each([
  ...["xterm", "xterm-256color", "tmux-256color", "screen-256color"].map((TERM) => [{ TERM }, 208, "┌"]),
  ...["alacritty", "xterm-kitty", "xterm-ghostty"].map((TERM) => [{ TERM }, 208, "┌"]),
  ...["screen", "linux", "never-heard-of-it"].map((TERM) => [{ TERM }, 9, "┌"]),
  [{ TERM: "ansi" }, 1, "┌"],
  [{ TERM: "vt100" }, -1, "+"],
  [{ NO_COLOR: "1" }, -1, "┌"],
  [{ LANG: "C" }, 208, "+"],
])("draws and leaves cleanly with %j", async (env, orange, corner) => {
  const session = await start({ env });
  expect(session.rows[0].startsWith(`${corner}${corner === "+" ? "-" : "─"} Sample 80x24`)).toBe(true);
  expect(session.cell(2, 3).getFgColor()).toBe(orange);
  expect(Boolean(session.cell(9, 3).isDim())).toBe(orange !== 208);
  // The last cell comes after the words that were waited for.
  await vi.waitFor(() => expect(session.cell(79, 23).isBgDefault()).toBe(orange === -1));
  expect(session.isRestored).toBe(false);
  session.press("q");
  expect((await session.exited).exitCode).toBe(0);
  expect([session.isRestored, session.text.trim()]).toEqual([true, ""]);
});

test("takes keys, Esc, held keys, clicks, pastes and resizes", async () => {
  const session = await start();
  session.press("home", "enter", "escape");
  await session.waitFor("3 events: home enter escape;");
  session.type("j".repeat(3000));
  session.paste("qqq");
  session.click(5, 9);
  await session.waitFor(/3006 events: .* paste click@5,9 release@5,9;/);
  session.resize(40, 10);
  await session.waitFor("Need 80x24");
  session.resize(160, 50);
  await session.waitFor("t text");
  session.clickOn("t text");
  session.paste("日本{bold}é");
  session.press("enter");
  await session.waitFor((text) => text.includes("Name: 日本{bold}é;") && text.includes("Sample 160x50"));
});

test("a terminal that draws our glyphs two cells wide gets ASCII, with no setting", async () => {
  const session = startProgram([], { program });
  await session.waitFor("┌─ Sample");
  expect(session.output).toContain("\x1b[2H─·♦\x1b[6n");
  session.type("\x1b[2;4Ra");
  expect(await session.waitFor("1 events: a;")).toContain("┌─ Sample");
  session.type("\x1b[2;7R");
  expect(await session.waitFor(/^\+- Sample.*q quit -+\+$/s)).toMatch(/^[ -~\n]*$/);
});

test("on Windows it runs no cls, takes 256 colours with no TERM, and saves on SIGBREAK without signalling", async () => {
  const session = await start({ env: { PRETEND_WINDOWS: "1" } });
  expect(session.cell(2, 3).getFgColor()).toBe(208);
  session.press("a", "#");
  expect((await session.exited).exitCode).toBeGreaterThanOrEqual(128);
  expect([session.isRestored, session.text.trim(), rescued(session)]).toEqual([true, "Rescued.", "a"]);
});

test("Ctrl-C leaves from a dialog, and screens below it save", async () => {
  const session = await start();
  session.press("a", "m", "ctrl-c");
  expect((await session.exited).exitCode).toBe(0);
  expect([session.isRestored, session.text.trim(), rescued(session)]).toEqual([true, "Rescued.", "a"]);
});

test.each(["SIGHUP", "SIGINT", "SIGTERM"])("%s saves and restores", async (signal) => {
  const session = await start();
  expect((await session.kill(signal)).signal).toBe(constants.signals[signal]);
  expect([session.isRestored, rescued(session)]).toEqual([true, ""]);
});

test.each(["!", "%"])("a crash (%s) saves, and is reported on the restored terminal", async (key) => {
  const session = await start();
  session.press("a", key);
  expect((await session.exited).exitCode).toBe(1);
  expect([session.isRestored, rescued(session)]).toEqual([true, "a"]);
  expect(session.text).toContain("Crash");
});

async function startFromShell() {
  const shell = new TerminalSession("bash", ["--norc", "--noediting"], { env: { PS1: "ready>", HISTFILE: "" } });
  shell.type(`"${process.execPath}" "${program}"\r`);
  await shell.waitFor("q quit");
  return shell;
}

test("Ctrl-Z gives the shell its terminal, and fg resumes at the new size", async () => {
  const shell = await startFromShell();
  shell.press("a", "ctrl-z");
  await shell.waitFor(/Stopped.*ready>/s);
  expect(shell.isRestored).toBe(true);
  shell.resize(100, 30);
  shell.type("fg\r");
  await shell.waitFor("Sample 100x30");
  shell.press("b");
  await shell.waitFor("2 events: a b;");
  shell.press("q");
  await shell.waitFor(/fg.*ready>/s);
  shell.type("stty -a\r");
  await shell.waitFor(/ icanon .* echo /);
  expect(shell.isRestored).toBe(true);
});

test("saves when the terminal itself goes away", async () => {
  const shell = await startFromShell();
  shell.press("a");
  await shell.waitFor("1 events");
  await shell.kill("SIGKILL");
  await vi.waitFor(() => expect(rescued(shell)).toBe("a"), 20_000);
});

test("with no terminal it points to agent and replay", () => {
  expect(spawnSync(process.execPath, [program], { encoding: "utf8" }).stderr).toMatch(/terminal.*agent.*replay/);
});

test("a dumb terminal gets a message and no escape sequence", async () => {
  const session = startProgram([], { program, env: { TERM: "dumb" } });
  await session.exited;
  expect(session.output).toContain("TERM is dumb");
  expect(session.output).not.toContain("\x1b");
});
