// The parts of blessed that the painter uses. They are imported one by one because its index cannot be bundled.

declare module "blessed/lib/widgets/screen.js" {
  export type Line = [style: number, glyph: string][] & { dirty: boolean };

  export default class Screen {
    static _bound: boolean;
    constructor(options: { input: object; output: object; terminal: string; forceUnicode: boolean });
    /** What is to be shown, and what was last sent. */
    lines: Line[];
    olines: Line[];
    program: { cols: number; rows: number; flush(): void };
    alloc(): void;
    render(): void;
  }
}

declare module "blessed/lib/widgets/element.js" {
  export default class Element {
    constructor(options: { parent: object });
    render(): void;
  }
}

declare module "blessed/lib/tput.js" {
  export default class Tput {
    static strings: string[];
    readTerminfo(): object;
  }
}
