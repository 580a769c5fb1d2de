import { readdirSync } from "node:fs";
import { commandTime } from "../harness.js";

const cwd = "test/fixtures/screens";

export async function measure() {
  const screens = readdirSync(cwd).filter((name) => name.endsWith(".ans"));
  const result = async (what, files) => ({ what, value: await commandTime(["odds", ...files], { cwd }), unit: "ms" });
  return [
    await result("`odds` on a real NetHack screen of a few rooms: eight directions, and its doubts", ["rooms-dec.ans"]),
    await result(`The same on ${screens.length} screens, most of special levels, in one command`, screens),
  ];
}
