import type { Control } from "./controls"
import type { Presses } from "./presses"

/** By position, so that WASD is the same shape on every layout. */
export const KEYS: Record<string, Control | undefined> = {
  KeyW: { kind: "move", side: "left", direction: "up" },
  KeyA: { kind: "move", side: "left", direction: "left" },
  KeyS: { kind: "move", side: "left", direction: "down" },
  KeyD: { kind: "move", side: "left", direction: "right" },
  ArrowUp: { kind: "move", side: "right", direction: "up" },
  ArrowLeft: { kind: "move", side: "right", direction: "left" },
  ArrowDown: { kind: "move", side: "right", direction: "down" },
  ArrowRight: { kind: "move", side: "right", direction: "right" },
  KeyX: { kind: "act", side: "left" },
  Space: { kind: "act", side: "left" },
  Enter: { kind: "act", side: "right" },
  NumpadEnter: { kind: "act", side: "right" },
  Escape: { kind: "escape" },
}

/** Whether the control that has the focus has its own use for a key. */
function isTaken({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false
  if (target.matches("select")) return true
  if (target.matches("[type=range]")) return code.startsWith("Arrow")
  return target.matches("button, input, a") && /Space|Enter/.test(code)
}

/** `screen` is where the focus goes when the keys are to play again. */
export function listenToKeyboard(presses: Presses, screen: HTMLElement): void {
  const focusScreen = (): void => screen.focus({ preventScroll: true })

  addEventListener("keydown", (event) => {
    const control = KEYS[event.code]
    if (!control || event.ctrlKey || event.metaKey || event.altKey) return
    if (event.code === "Escape") focusScreen()
    if (isTaken(event)) return
    event.preventDefault()
    if (!event.repeat) presses.press(event.code, control)
  })
  addEventListener("keyup", (event) => {
    presses.release(event.code)
    // macOS reports no release for a key that is let go while Command is down.
    if (event.key === "Meta") presses.releaseAll()
  })
  addEventListener("blur", () => presses.releaseAll())

  // A control that was used with a pointer does not keep the keys; one reached with Tab does.
  let byPointer = false
  addEventListener("pointerdown", () => (byPointer = true), true)
  addEventListener("keydown", () => (byPointer = false), true)
  addEventListener("change", () => byPointer && focusScreen())
  addEventListener("click", ({ target }) => {
    if (byPointer && target instanceof Element && target.closest("button, input")) focusScreen()
  })
}
