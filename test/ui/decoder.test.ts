import fc from "fast-check";
import { expect, test } from "vitest";
import { InputDecoder } from "../../src/ui/terminal/decoder.js";

function decode(...reads) {
  const decoder = new InputDecoder();
  return [...reads.flatMap((read) => decoder.feed(Buffer.from(read))), ...decoder.flush()];
}
const keys = (...reads) => decode(...reads).map((event) => event.key ?? event.type);

test.each([
  ["home", "[H OH [1~ [7~"],
  ["end", "[F OF [4~ [8~"],
  ["pageup", "[5~"],
  ["pagedown", "[6~"],
  ["up", "[A OA"],
  ["shift-left", "[1;2D [d"],
  ["ctrl-right", "[1;5C Oc"],
  ["shift-home", "[1;2H [7$"],
  ["shift-tab", "[Z"],
  ["f1", "OP [11~ [[A"],
  ["f12", "[24~"],
  ["5", "[E OE [G Ou"],
  ["7", "Ow"],
  [".", "On"],
  ["enter", "OM"],
])("%s in each terminal's form", (key, forms) => {
  for (const form of forms.split(" ")) expect(keys(`\x1b${form}`)).toEqual([key]);
});

test("Enter comes once, whatever ends the line", () => {
  expect(keys("\r", "\r\n", "\n", "\r", "\n")).toEqual(["enter", "enter", "enter", "enter"]);
});

test.each([
  ...["b", "O", "[", "]", "P", "б", "\r", "[1;3A", "[5;3~", "\x1b[A"],
  ...["]11;rgb:ffff/ffff/ffff\x07", "]10;rgb:0/0/0\x1b\\", "P>|xterm(390)\x1b\\", "_Gi=1;OK\x1b\\"],
  ...["[?2026;2$y", "[12;40R", "[I", "[O", "[8;24;80t", "[?64;1;2;6;9;15;16;17;18;21;22;28;29c"],
])("an Alt key or a terminal's reply, ESC %j, does nothing", (rest) => {
  expect(keys(`\x1b${rest}`)).toEqual([]);
  if (rest.length > 1) expect(keys(`a\x1b${rest}z`)).toEqual(["a", "z"]);
});

test("Esc is a key when it comes alone or is held, and Ctrl-C always gets through", () => {
  expect(keys("\x1b\x1b\x1b")).toEqual(["escape", "escape", "escape"]);
  expect(keys("\x1b\x03\x1b]1;\x03")).toEqual(["ctrl-c", "ctrl-c"]);
});

test("control characters have names, and unknown sequences type nothing", () => {
  expect(keys("\x10\t\x7f \x1b[?1;2c\x1b[99~\0a")).toEqual(["ctrl-p", "tab", "backspace", "space", "a"]);
});

test("keys survive between mouse reports", () => {
  expect(decode('a\x1b[<0;300;2M\x1b[<32;4;2M\x1b[<2;4;2m\x1b[<65;1;1M\x1b[M !"b')).toEqual([
    { type: "key", key: "a" },
    { type: "click", button: "left", x: 299, y: 1 },
    { type: "drag", button: "left", x: 3, y: 1 },
    { type: "release", button: "right", x: 3, y: 1 },
    { type: "wheel", step: 1, x: 0, y: 0 },
    { type: "click", button: "left", x: 0, y: 1 },
    { type: "key", key: "b" },
  ]);
});

test("a paste is one event, even if it never ends", () => {
  expect(decode("\x1b[200~q\x1b[A\r\x1b[201~")).toEqual([{ type: "paste", text: "q\x1b[A\r" }]);
  expect(decode("\x1b[200~half a paste")).toEqual([{ type: "paste", text: "half a paste" }]);
});

test("how bytes are divided between reads never matters", () => {
  const pieces = ["\x1b", "[", "O", "\r", "\n", "é", "日", "😀", "\x1b[1;5A", "\x1b[<0;9;9M", "\x1b[200~", "\x1b[201~"];
  const input = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.uint8Array({ maxLength: 3 })), { maxLength: 30 });
  const property = fc.property(input, (parts) => {
    const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
    expect(decode(...[...bytes].map((byte) => [byte]))).toEqual(decode(bytes));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
