export const LONGEST_QUOTE = 60;

export function replaceUnprintable(text: string, standIn: (unit: string) => string): string {
  return /^[ -~]*$/.test(text) ? text : text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, standIn);
}

/** Replaces control and direction-changing characters, so that someone's text cannot steer a terminal. */
export function printable(text: string): string {
  return replaceUnprintable(text, () => "?");
}

/** Someone's text, made safe and short enough to show in an error. */
export function quote(text: string): string {
  return `"${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text)}"`;
}
