// A small program on the real terminal layer, for tests of that layer.
import childProcess from "node:child_process";
import { writeFileSync } from "node:fs";
import { homePath } from "../../src/storage/folders.js";
import { DEFAULT_SETTINGS } from "../../src/storage/settings.js";
import { runApp } from "../../src/ui/app/run.js";
import { COLOURS, INK } from "../../src/ui/palette.js";
import { keyOf } from "../../src/ui/terminal/events.js";
import { bar } from "../../src/ui/widgets/bar.js";
import { askText, showMenu } from "../../src/ui/widgets/dialogs.js";
import { drawPanel } from "../../src/ui/widgets/panel.js";

function sampleScreen(app) {
  const seen = [];
  let name = "";
  const items = Object.entries(COLOURS).map(([text, fg], index) => ({
    key: String.fromCharCode(97 + index),
    label: { text, fg },
    note: bar(index / 14, 10),
    detail: `Palette entry ${fg}.`,
    run: () => seen.push(text),
  }));
  const rename = (text) => {
    name = text;
  };
  return {
    draw(canvas) {
      const inside = drawPanel(canvas, `Sample ${canvas.width}x${canvas.height}`, [
        ["m", "menu"],
        ["t", "text"],
        ["q", "quit"],
      ]);
      inside.text(0, 0, `${seen.length} events: ${seen.slice(-8).join(" ")};`);
      inside.text(0, 1, `Name: ${name};`);
      inside.text(0, 2, [
        { text: "orange ", fg: COLOURS.orange },
        { text: "faint", ...INK.disabled },
      ]);
    },
    handle(event) {
      const key = keyOf(event);
      if (key === "q") app.pop();
      else if (key === "!") throw new Error("Crash on a key");
      else if (key === "%") Promise.reject(new Error("Crash in a promise"));
      else if (key === "#") process.emit("SIGBREAK", "SIGBREAK");
      else if (key === "m") showMenu(app, { title: "Colours", items: [{ label: "All of them" }, ...items] });
      else if (key === "t") askText(app, { title: "Rename", prompt: "A new name?", onSubmit: rename });
      else seen.push(key || ("x" in event ? `${event.type}@${event.x},${event.y}` : event.type));
    },
    onExit() {
      writeFileSync(homePath("rescued"), seen.join(" "));
      return "Rescued.";
    },
  };
}

// By Node's documents, Windows has no TERM and cannot send SIGHUP or SIGBREAK.
if (process.env.PRETEND_WINDOWS) {
  delete process.env.TERM;
  Object.defineProperty(process, "platform", { value: "win32" });
  childProcess.execSync = process.kill = () => process.exit(3);
}

runApp(DEFAULT_SETTINGS, (app) => app.push(sampleScreen(app))).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
