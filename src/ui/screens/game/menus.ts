import type { App } from "../../app/app.js";
import { keyOf } from "../../terminal/events.js";
import { type Content, Dialog, type DialogOptions } from "../../widgets/dialog.js";
import { Menu, type MenuItem } from "../../widgets/menu.js";

/** Wide enough that an item's description takes only a few lines. */
const LEAST_WIDTH = 60;

function roomy(menu: Menu, handle: Content["handle"]): Content {
  return {
    width: Math.max(LEAST_WIDTH, menu.width),
    heightAt: (width) => menu.heightAt(width),
    draw: (canvas) => menu.draw(canvas),
    handle,
  };
}

/** A menu whose rows have descriptions. */
export function showItems(app: App, rows: readonly MenuItem[], options: DialogOptions): void {
  const closing = ({ run, ...row }: MenuItem): MenuItem => ({
    ...row,
    run:
      run &&
      (() => {
        app.pop(dialog);
        run();
      }),
  });
  const menu = new Menu(rows.map(closing));
  const hints = [
    ["enter", "choose"],
    ["escape", "cancel"],
  ] as const;
  const dialog = new Dialog(
    app,
    roomy(menu, (event) => menu.handle(event)),
    { hints, ...options },
  );
  app.push(dialog);
}

/** A menu in which any number of rows can be ticked. */
export function showChecklist(
  app: App,
  title: string,
  rows: readonly MenuItem[],
  onDone: (keys: string[]) => void,
): void {
  const ticked = new Set<string>();
  const items = (): MenuItem[] =>
    rows.map(({ key = "", label, ...row }) => ({
      ...row,
      key,
      label: [ticked.has(key) ? "[x] " : "[ ] ", label].flat(),
      run: () => {
        if (!ticked.delete(key)) ticked.add(key);
        menu.setItems(items());
      },
    }));
  const menu = new Menu(items());
  const content = roomy(menu, (event) => {
    const key = keyOf(event);
    return key !== "enter" && menu.handle(key === "space" ? { type: "key", key: "enter" } : event);
  });
  const hints = [
    ["space", "tick"],
    ["enter", "done"],
    ["escape", "cancel"],
  ] as const;
  const enter = () => {
    if (ticked.size > 0) onDone([...ticked]);
  };
  app.push(new Dialog(app, content, { title, hints, keys: { enter } }));
}
