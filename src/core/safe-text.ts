export const LONGEST_QUOTE = 60;

function replaceUnprintable(text: string, standIn: (unit: string) => string): string {
  return /^[ -~]*$/.test(text) ? text : text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, standIn);
}

/** Replaces control and direction-changing characters, so that someone's text cannot steer a terminal. */
export function printable(text: string): string {
  return replaceUnprintable(text, () => "?");
}

/** Spells those characters as `\u001b`, so that the text is safe to print and can be read back. */
export function escapeUnprintable(text: string): string {
  return replaceUnprintable(text, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** One line of JSON. `JSON.stringify` alone lets some control and direction-changing characters through. */
export function safeJson(value: unknown): string {
  return escapeUnprintable(JSON.stringify(value));
}

/** Someone's text, made safe and short enough to show in an error. */
export function quote(text: string): string {
  return `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text)}"`;
}
