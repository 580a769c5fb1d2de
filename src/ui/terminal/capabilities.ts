import type { Look } from "./look.js";

type Environment = Readonly<Record<string, string | undefined>>;

/** Real DEC terminals: no colour, Unicode or mouse. */
export function isAntique(env: Environment = process.env): boolean {
  return /^vt\d/.test(env.TERM ?? "");
}

/** A terminal that cannot move its cursor. */
export function isDumb(env: Environment = process.env): boolean {
  return env.TERM === "dumb";
}

export function terminalLook(env: Environment = process.env): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "UTF-8";
  return { colours: colourCount(env), ascii: isAntique(env) || isDumb(env) || !/utf-?8/i.test(locale) };
}

/** How a command's output should look: coloured only on a terminal. */
export function outputLook(): Look {
  return process.stdout.isTTY ? terminalLook() : { ...terminalLook(), colours: 0 };
}

function colourCount(env: Environment): Look["colours"] {
  const term = env.TERM ?? "";
  if (env.NO_COLOR || isAntique(env) || isDumb(env) || /-m(ono)?$/.test(term)) return 0;
  if (/^(ansi|cons25|xterm-color)$/.test(term)) return 8;
  if (/^linux|16color/.test(term)) return 16;
  return env.COLORTERM || /256|direct|^(xterm|tmux|alacritty|foot|wezterm)|kitty|ghostty/.test(term) ? 256 : 16;
}
