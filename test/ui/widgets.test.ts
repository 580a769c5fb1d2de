import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/input-error.js";
import { plainText } from "../../src/ui/terminal/text.js";
import { bar } from "../../src/ui/widgets/bar.js";
import { askText, confirm, showMenu, showText } from "../../src/ui/widgets/dialogs.js";
import { drawHints } from "../../src/ui/widgets/hints.js";
import { openScreens } from "../support/terminal-memory.js";

/** A screen that logs its keys, with whatever `open` puts on top. */
function over(open = () => {}) {
  const log = [];
  const terminal = openScreens((app) => {
    app.push({
      draw: (canvas) => drawHints(canvas, [["ctrl-p", "history"]]),
      handle: (event) => event.key && log.push(event.key),
      onExit: () => "Saved.",
    });
    open(app, (entry) => log.push(entry));
  });
  return Object.assign(terminal, { log });
}

const numbered = (count, note) =>
  Array.from({ length: count }, (_, index) => ({ label: `item ${index}.`, run: () => note(index) }));

describe("the app", () => {
  test("handles every key of a read, then draws once", () => {
    const terminal = over();
    terminal.send(...[..."abc"].map((key) => ({ type: "key", key })));
    expect([terminal.log, terminal.frames]).toEqual([["a", "b", "c"], 2]);
  });

  test("turns a click on a hint into its key, unless a dialog is in the way", () => {
    const terminal = over((app) => showText(app, { paragraphs: ["Hello"] }));
    terminal.clickOn("Ctrl-P history");
    expect([terminal.log, terminal.text.includes("Hello")]).toEqual([[], false]);
    terminal.clickOn("Ctrl-P history");
    expect(terminal.log).toEqual(["ctrl-p"]);
  });

  test("keeps keys from a screen that is hidden by the size notice", () => {
    const terminal = over();
    terminal.resize(12, 3);
    terminal.press("a");
    expect(terminal.rows[0]).toBe("Need 80x24.");
    terminal.resize(80, 24);
    terminal.press("b");
    expect(terminal.log).toEqual(["b"]);
  });

  test("lets every screen save on Ctrl-C, even if one fails to", () => {
    const onExit = () => {
      throw new Error("disk full");
    };
    const terminal = over((app) => app.push({ draw() {}, handle() {}, onExit }));
    terminal.press("ctrl-c");
    expect(terminal.notes).toEqual(["Could not finish saving: disk full", "Saved."]);
  });

  test("runs timers when they are due, unless cancelled", () => {
    const terminal = over((app, note) => {
      app.after(20, () => note("late"));
      app.after(10, () => note("early"));
      app.after(5, () => note("cancelled"))();
    });
    terminal.advance(15);
    expect(terminal.log).toEqual(["early"]);
  });
});

describe("a menu", () => {
  const menu = () =>
    over((app, note) => {
      const item = (key, label, more) => ({ key, label, run: () => note(label), ...more });
      const items = [
        item("a", "fire"),
        item("b", "empty", { disabled: true }),
        item("j", "cold", { detail: "Freezes." }),
      ];
      showMenu(app, { items: [{ label: "Wands" }, ...items], onCancel: () => note("cancelled") });
    });

  test.each([
    [["enter"], "fire"],
    [["down", "enter"], "cold"],
    [["up", "enter"], "cold"],
    [["j"], "cold"],
    [["b", "escape"], "cancelled"],
  ])("answers %j with %s, and closes", (keys, answer) => {
    const terminal = menu();
    terminal.press(...keys, "x");
    expect(terminal.log).toEqual([answer, "x"]);
  });

  test("shows the selected item's detail", () => {
    const terminal = menu();
    expect(terminal.text).not.toContain("Freezes.");
    terminal.press("end");
    expect(terminal.text).toMatch(/► j {2}cold.*Freezes/s);
  });

  test("scrolls, and takes a click on a scrolled row", () => {
    const terminal = over((app, note) => showMenu(app, { items: numbered(100, note) }));
    terminal.press("end");
    terminal.clickOn("item 90.");
    expect(terminal.log).toEqual([90]);
  });
});

test("neither Enter nor a paste confirms", () => {
  const terminal = over((app, note) => confirm(app, { question: "Step into lava?", onYes: () => note("yes") }));
  terminal.paste("y");
  terminal.press("l", "enter");
  expect(terminal.log).toEqual([]);
});

test("on a Cyrillic layout a letter brings a hint, and arrows and Enter answer a question", () => {
  const terminal = over((app, note) => confirm(app, { question: "Step into lava?", onYes: () => note("yes") }));
  terminal.press("н");
  expect(terminal.rows[23]).toContain("switch keyboard layout");
  terminal.press("up", "enter");
  expect([terminal.log, terminal.rows[23]]).toEqual([["yes"], ""]);
  const typing = over((app) => askText(app, { title: "Seed", onSubmit() {} }));
  typing.press("н");
  expect(typing.rows[23]).toBe("");
});

test("a pager can start at the end, and scrolls back", () => {
  const paragraphs = numbered(100).map((item) => item.label);
  const terminal = over((app) => showText(app, { paragraphs, startAt: "end" }));
  expect(terminal.rows[22]).toContain("item 99.");
  terminal.press("pageup");
  expect(terminal.rows[22]).toContain("item 78.");
});

test("a text field edits, takes a paste as text, and keeps what was refused", () => {
  const terminal = over((app, note) => {
    const onSubmit = (text) => {
      if (text.endsWith("!")) throw new InputError("no shouting");
      note(text);
    };
    askText(app, { title: "Seed", initial: "ac!", onSubmit });
  });
  terminal.press("left", "left", "b");
  terminal.paste("日\r\n\x1bx\n");
  terminal.press("enter");
  expect(terminal.text).toContain("no shouting");
  terminal.press("end", "backspace", "enter");
  expect(terminal.log).toEqual(["ab日 ?xc"]);
});

test("a bar is empty only at nothing and full only at everything", () => {
  expect([0, 0.01, 0.99, 1].map((part) => plainText(bar(part, 4)))).toEqual(["····", "■···", "■■■·", "■■■■"]);
});

test("random keys, clicks and sizes never trap anyone in a dialog", () => {
  const keys = ["up", "down", "home", "end", "pageup", "pagedown", "left", "backspace", "ctrl-w", "a", "日", "space"];
  const step = fc.oneof(
    fc.tuple(fc.constant("press"), fc.constantFrom(...keys)),
    fc.tuple(fc.constantFrom("click", "resize"), fc.nat(120), fc.nat(40)),
    fc.tuple(fc.constant("paste"), fc.string({ unit: "binary" })),
  );
  const property = fc.property(fc.nat(40), fc.array(step, { minLength: 40, maxLength: 60 }), (count, steps) => {
    const terminal = over((app, note) => {
      showMenu(app, { items: numbered(count, note) });
      showText(app, { paragraphs: Array(count).fill("word ".repeat(count)) });
      askText(app, { title: "Name", onSubmit: note });
    });
    for (const [method, ...values] of steps) terminal[method](...values);
    terminal.resize(80, 24);
    terminal.press("escape", "escape", "escape");
    expect(terminal.text.trim()).toBe("Ctrl-P history");
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
