import { outputLook } from "../ui/terminal/capabilities.js";
import type { Look } from "../ui/terminal/look.js";

/** How output should look, given a command's `--ascii`. */
export function lookOf({ ascii }: { readonly ascii?: boolean | undefined }): Look {
  const look = outputLook();
  return ascii ? { ...look, ascii } : look;
}
