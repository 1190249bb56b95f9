import type { Presses } from "./presses"

/**
 * Makes a group of the handheld's buttons pressable. Each finger holds the button nearest to it, so a thumb
 * can miss a little, or slide from one button to the next.
 */
export function listenToButtons(group: HTMLElement, presses: Presses): void {
  const held = new Map<number, HTMLElement>()
  const press = (source: string, button: HTMLElement): void =>
    presses.press(source, { kind: "button", bit: Number(button.dataset.bit) })

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const distance = (button: HTMLElement): number => {
      const { x, y, width, height } = button.getBoundingClientRect()
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY)
    }
    const [nearest] = [...group.querySelectorAll("button")].sort((a, b) => distance(a) - distance(b))
    if (!nearest || held.get(pointerId) === nearest) return
    held.set(pointerId, nearest)
    press(`pointer ${pointerId}`, nearest)
  }

  group.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return
    // Keeps the focus where it is.
    event.preventDefault()
    group.setPointerCapture(event.pointerId)
    follow(event)
  })
  group.addEventListener("pointermove", (event) => held.has(event.pointerId) && follow(event))
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    group.addEventListener(type, ({ pointerId }) => {
      held.delete(pointerId)
      presses.release(`pointer ${pointerId}`)
    })
  }
  group.addEventListener("contextmenu", (event) => event.preventDefault())

  // A button that has the focus is held for as long as Space or Enter is.
  group.addEventListener("keydown", (event) => {
    if (!/Space|Enter/.test(event.code)) return
    event.preventDefault()
    if (!event.repeat) press(event.code, event.target as HTMLElement)
  })
  // A screen reader clicks with neither a key nor a pointer.
  group.addEventListener("click", ({ detail, target }) => {
    if (detail !== 0 || !(target instanceof HTMLButtonElement)) return
    press("click", target)
    presses.release("click")
  })
}

/** A click anywhere but on a control wakes the console, or ends its demo. */
export function wakeOnClick(presses: Presses): void {
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && target.closest("button, select, #tools, .buttons")) return
    presses.press("click", { kind: "other" })
    presses.release("click")
  })
}
