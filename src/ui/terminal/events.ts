/** A typed character stands for itself ("a", "Z", "?"). Other keys have the names in `storage/key-names.ts`. */
export interface KeyEvent {
  readonly type: "key";
  readonly key: string;
}

/** `x` and `y` count from the screen's top left; `Canvas.locate` brings them into a region. */
export interface MouseEvent {
  readonly type: "click" | "drag" | "release";
  readonly button: "left" | "middle" | "right";
  readonly x: number;
  readonly y: number;
}

export interface WheelEvent {
  readonly type: "wheel";
  /** 1 is down, -1 is up. */
  readonly step: 1 | -1;
  readonly x: number;
  readonly y: number;
}

/** Pasted text is never taken for keys. */
export interface PasteEvent {
  readonly type: "paste";
  readonly text: string;
}

export type InputEvent = KeyEvent | MouseEvent | WheelEvent | PasteEvent;

/** The event's key, or "" if it is not a key. */
export function keyOf(event: InputEvent): string {
  return event.type === "key" ? event.key : "";
}
