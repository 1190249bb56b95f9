import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js"

/** UTF-8, or UTF-16 if it has a byte-order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8")
}
