import type { Control } from "./controls"
import { isTaken } from "./focus"
import type { Presses } from "./presses"

/** By position, so that WASD is the same shape on every layout. Prompts list them in this order. */
export const KEYS: Record<string, Control | undefined> = {
  KeyW: { kind: "move", side: "left", direction: "up" },
  KeyA: { kind: "move", side: "left", direction: "left" },
  KeyS: { kind: "move", side: "left", direction: "down" },
  KeyD: { kind: "move", side: "left", direction: "right" },
  ArrowLeft: { kind: "move", side: "right", direction: "left" },
  ArrowUp: { kind: "move", side: "right", direction: "up" },
  ArrowDown: { kind: "move", side: "right", direction: "down" },
  ArrowRight: { kind: "move", side: "right", direction: "right" },
  Space: { kind: "act", side: "left" },
  Enter: { kind: "act", side: "right", finishes: true },
  KeyX: { kind: "act", side: "left" },
  KeyZ: { kind: "second" },
  NumpadEnter: { kind: "act", side: "right", finishes: true },
  Escape: { kind: "escape" },
  Backspace: { kind: "other", letter: "\b" },
}

/**
 * `key` is what the key at `code` types. An accent is dropped, and a key of another script types the Latin
 * letter at its position.
 */
export function controlFor(code: string, key: string): Control {
  const plain = key.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase()
  const letter =
    /^[A-Z]$/.exec(plain)?.[0] ?? (/^\p{L}$/u.test(plain) ? /^Key(.)$/.exec(code)?.[1] : undefined)
  return { letter, ...(KEYS[code] ?? { kind: "other" }) }
}

export function listenToKeyboard(presses: Presses): void {
  // A key that was already down when the page loaded shows itself only by repeating.
  const down = new Set<string>()
  const releaseAll = (): void => {
    down.clear()
    presses.releaseAll()
  }
  addEventListener("keydown", (event) => {
    const { code, key } = event
    const isNew = !(event.repeat && down.has(code))
    down.add(code)
    if (event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return
    if (KEYS[code]) event.preventDefault()
    if (isNew) presses.press(code, controlFor(code, key))
  })
  addEventListener("keyup", ({ code, key }) => {
    down.delete(code)
    presses.release(code)
    // macOS reports no release for a key that is let go while Command is down.
    if (key === "Meta") releaseAll()
  })
  addEventListener("blur", releaseAll)
}
