const CSI = "\x1b[";
/** blessed has no dim attribute, so the painter sends dim as blink. */
const BLINK = /^((?:1;)?(?:4;)?)5(?=;|$)/;
const FOREGROUND = /38;5;\d+$/;

/** The shortest way that we know from one style to another. */
function restyle(from: string, to: string): string {
  const isRecolouring = FOREGROUND.test(to) && from.replace(FOREGROUND, "") === to.replace(FOREGROUND, "");
  if (isRecolouring) return `${CSI}${FOREGROUND.exec(to)?.[0]}m`;
  return `${CSI}${from === "" || to === "" ? "" : "0;"}${to.replace(BLINK, (_, before: string) => `${before}2`)}m`;
}

/**
 * Shortens blessed's output for a frame. It resets the style before every move, and goes to the start of each changed
 * row even when its next move is to somewhere else; here moves and styles wait until there is text to show.
 */
export function tidyFrame(output: string): string {
  const [first = "", ...pieces] = output.split(CSI);
  let tidied = first;
  let shown = "";
  let wanted = "";
  let row = 0;
  let column = 0;
  for (const piece of pieces) {
    const end = piece.search(/[A-Za-z]/);
    const command = piece.charAt(end);
    const parameters = piece.slice(0, end);
    let text = piece.slice(end + 1);
    if (command === "m") wanted = parameters;
    else if (command === "C") column += Number(parameters);
    else if (command === "H") [row = 1, column = 1] = parameters === "" ? [] : parameters.split(";").map(Number);
    else text = CSI + piece;
    if (text === "") continue;
    if (row > 0) tidied += `${CSI}${row};${column}H`;
    else if (column > 0) tidied += `${CSI}${column === 1 ? "" : column}C`;
    if (wanted !== shown) tidied += restyle(shown, wanted);
    tidied += text;
    shown = wanted;
    row = 0;
    column = 0;
  }
  return shown === "" ? tidied : `${tidied}${CSI}m`;
}
