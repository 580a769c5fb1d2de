// Prints for ever without yielding, as a long job would.
import { endQuietlyOnClosedPipe, printLine } from "../../src/cli/output.js";

endQuietlyOnClosedPipe();
for (let line = 0; ; line++) printLine(`line ${line}`);
