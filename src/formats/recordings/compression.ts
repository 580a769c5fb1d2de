import { constants, gunzipSync } from "node:zlib";
import { InputError } from "../../core/input-error.js";
import { RECORDING_LIMITS } from "./format.js";

/** Whether the bytes begin as gzip's do. */
export function isPacked(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Stops at the limit, however much more the file would unpack to. Of a file cut short, it gives what is there. */
export function unpack(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: RECORDING_LIMITS.bytes, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      code === "ERR_BUFFER_TOO_LARGE"
        ? `too large when unpacked; the limit is ${RECORDING_LIMITS.bytes >> 20} MiB`
        : `this compressed file is damaged: ${message}`,
    );
  }
}
