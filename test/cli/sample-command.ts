// Prints for ever without yielding, as a long job would.
import { printLine } from "../../src/cli/output.js";

for (let line = 0; ; line++) printLine(`line ${line}`);
