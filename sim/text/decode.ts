import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js"

/** Decodes as a browser does: a UTF-8 or UTF-16 byte-order mark overrides `encoding`, and is dropped. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  return legacyHookDecode(bytes, encoding)
}
