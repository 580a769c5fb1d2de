import type { Look } from "./look.js";

/** Real DEC terminals: no colour, Unicode or mouse. */
export function isAntique(): boolean {
  return /^vt\d/.test(process.env.TERM ?? "");
}

/** A terminal that cannot move its cursor. */
export function isDumb(): boolean {
  return process.env.TERM === "dumb";
}

export function terminalLook(): Look {
  const { env } = process;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "UTF-8";
  return { colours: colourCount(), ascii: isAntique() || isDumb() || !/utf-?8/i.test(locale) };
}

/** How a command's output should look, given its `--ascii`: coloured only on a terminal. */
export function lookOf(options: { readonly ascii?: boolean | undefined }): Look {
  const { colours, ascii } = terminalLook();
  return { colours: process.stdout.isTTY ? colours : 0, ascii: options.ascii || ascii };
}

function colourCount(): Look["colours"] {
  const { env } = process;
  const term = env.TERM ?? "";
  if (env.NO_COLOR || isAntique() || isDumb() || /-m(ono)?$/.test(term)) return 0;
  // Windows sets no TERM, and every console there that Node supports has 256 colours.
  if (term === "" && process.platform === "win32") return 256;
  if (/^(ansi|cons25|xterm-color)$/.test(term)) return 8;
  if (/^linux|16color/.test(term)) return 16;
  return env.COLORTERM || /256|direct|^(xterm|tmux|alacritty|foot|wezterm)|kitty|ghostty/.test(term) ? 256 : 16;
}
