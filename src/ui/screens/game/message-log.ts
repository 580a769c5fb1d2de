import type { Message } from "../../../text/message.js";

const LONGEST = 500;

/** The latest messages, oldest first. */
export class MessageLog {
  readonly messages: Message[];
  /** How many of the last are news. */
  fresh = 0;

  constructor(earlier: readonly Message[]) {
    this.messages = earlier.slice(-LONGEST);
  }

  age(): void {
    this.fresh = 0;
  }

  add(news: readonly Message[]): void {
    for (const message of news) {
      // Leaning on a wall must not push everything else off the screen.
      const isEcho = this.fresh === 0 && news.length === 1 && message.tone === "plain";
      if (!isEcho || this.messages.at(-1)?.text !== message.text) this.messages.push(message);
      this.fresh++;
    }
    this.messages.splice(0, this.messages.length - LONGEST);
  }
}
