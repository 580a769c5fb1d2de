import { printable } from "../../core/safe-text.js";

/** One action of a plain transcript: its turn and its text, and then its messages, indented. */
export function transcriptOf(turn: number, action: string, messages: readonly { readonly text: string }[]): string[] {
  return [`T:${turn} ${action}`, ...messages.map(({ text }) => `  ${text}`)].map(printable);
}
