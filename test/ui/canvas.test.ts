import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COLOURS } from "../../src/ui/palette.js";
import { Canvas } from "../../src/ui/terminal/canvas.js";
import { Display } from "../../src/ui/terminal/display.js";
import { FULL_LOOK, shownStyle } from "../../src/ui/terminal/look.js";
import { ansiRows, plainRows } from "../../src/ui/terminal/print.js";
import { packStyle, unpackStyle } from "../../src/ui/terminal/style.js";
import { plainText, textWidth, truncate, wrap } from "../../src/ui/terminal/text.js";

function drawn(width, draw, look = FULL_LOOK) {
  const canvas = Canvas.blank(width, 1);
  draw(canvas);
  return plainRows(canvas, look)[0];
}

test("a region has its own coordinates and cannot draw outside its parent", () => {
  expect(drawn(10, (canvas) => canvas.region(2, 0, 4).region(-1, 0, 9).text(0, 0, "abcdefgh"))).toBe("  bcde");
});

test("wide characters take two cells and are never left in halves", () => {
  expect(drawn(5, (canvas) => canvas.text(0, 0, "日本語"))).toBe("日本");
  expect(drawn(6, (canvas) => canvas.text(canvas.text(0, 0, "日本語") - 5, 0, "xy"))).toBe(" xy 語");
  expect(textWidth("e\u0301😀")).toBe(3);
});

test("text stays text", () => {
  expect(drawn(40, (canvas) => canvas.text(0, 0, "{red-fg}\x1b[31m\x9b\u202ea\n"))).toBe("{red-fg}?[31m??a?");
  const tricky = "{red-fg}\x1b[31m\x9b\u202ea\n😀日.";
  expect(drawn(40, (canvas) => canvas.box("text", [tricky]))).toBe("{red-fg}?[31m??a?😀日.");
  expect(drawn(4, (canvas) => canvas.put(0, 0, "\x1b[2J"))).toBe("?");
});

test("the ASCII look keeps every column in place", () => {
  expect(drawn(20, (canvas) => canvas.text(0, 0, "┌─┐■·é日x"), { colours: 0, ascii: true })).toBe("+-+#.e??x");
});

test("wrapping breaks at spaces and newlines, and keeps indents and styles", () => {
  expect(wrap("one two three\n\n  four five abcdefghij", 9).map(plainText)).toEqual([
    ...["one two", "three", ""],
    ...["  four", "  five", "  abcdefg", "  hij"],
  ]);
  expect(wrap(["a ", { text: "bb cc", fg: 1 }], 4)[1]).toEqual([{ text: "cc", fg: 1 }]);
  expect(plainText(truncate("日本語です", 6))).toBe("日本…");
});

test("on 16 colours each named colour keeps its hue and none turns black", () => {
  const reduced = (style) => unpackStyle(shownStyle(packStyle(style), { colours: 16, ascii: false }));
  const names = ["black", "gray", "white", "red", "brown", "yellow", "green", "blue", "bright-blue", "magenta", "cyan"];
  expect(names.map((name) => reduced({ fg: COLOURS[name] }).fg % 8)).toEqual([0, 7, 7, 1, 3, 3, 2, 4, 4, 5, 6]);
  expect(Object.values(COLOURS).map((fg) => reduced({ fg }).fg)).not.toContain(0);
  expect(reduced({ fg: 160, bg: 52 })).toMatchObject({ fg: 15, bg: 1 });
});

/** Returns a function that draws a frame, and gives what was sent for it. */
function terminalOf(width, height) {
  let sent = "";
  const display = new Display((text) => {
    sent += text;
  });
  display.look = FULL_LOOK;
  return (draw) => {
    sent = "";
    draw(new Canvas(display, display.begin(width, height)));
    display.render();
    return sent;
  };
}

test("a step costs under a hundred bytes, and an unchanged frame none", () => {
  const frame = terminalOf(80, 24);
  const heroAt = (x) => (canvas) => {
    canvas.fill(".", { fg: 240 });
    canvas.put(x, 10, "@", { fg: 231 });
  };
  frame(heroAt(40));
  expect(frame(heroAt(40))).toBe("");
  expect(frame(heroAt(41)).length).toBeLessThan(100);
});

async function emulate(output) {
  const emulator = new xterm.Terminal({ cols: 12, rows: 7, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(`\x1b[?7l${output}`, resolve));
  const traits = ["getFgColor", "getBgColor", "isBold", "isDim", "isInverse", "isUnderline", "isBlink"];
  return Array.from({ length: 12 * 7 }, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / 12)).getCell(index % 12);
    return [cell.getChars() || " ", ...traits.map((trait) => cell[trait]())].join();
  });
}

test("any run of frames leaves a terminal showing just what the last one holds", async () => {
  const colour = fc.constantFrom(undefined, 16, 52, 240, 200);
  const flag = fc.boolean();
  const style = fc.record({ fg: colour, bg: colour, bold: flag, dim: flag, inverse: flag, underline: flag });
  const text = fc.string({ unit: fc.constantFrom("a", " ", "日", "本", "e\u0301", "─", "\x1b"), maxLength: 6 });
  const frames = fc.array(fc.array(fc.tuple(fc.integer({ min: -2, max: 12 }), fc.nat(6), text, style)), {
    minLength: 1,
  });
  const property = fc.asyncProperty(frames, async (strokes) => {
    const frame = terminalOf(12, 7);
    const drawing = (count) => (canvas) => {
      for (const [x, y, text, style] of strokes.slice(0, count).flat()) {
        if (y % 2) canvas.text(x, y, text, style);
        else canvas.region(x, y, 5, 1).box("text", [{ text, ...style }]);
      }
    };
    const output = strokes.map((_, index) => frame(drawing(index + 1))).join("");
    const last = Canvas.blank(12, 7);
    drawing(strokes.length)(last);
    expect(await emulate(output)).toEqual(await emulate(ansiRows(last).join("\r\n")));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("what follows an emoji lands in its own column, however wide the terminal draws that", async () => {
  const frame = terminalOf(12, 7);
  const output = ["🔥ab c", "🧊ab d"].map((text) => frame((canvas) => canvas.text(0, 0, text))).join("");
  const glyphs = (await emulate(output)).slice(0, 6).map((cell) => cell.split(",")[0]);
  expect(glyphs).toEqual(["🧊", " ", "a", "b", " ", "d"]);
});
