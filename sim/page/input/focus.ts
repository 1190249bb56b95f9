// Who has the keys: the game, or one of the page's controls.

export function focusScreen(): void {
  document.getElementById("screen")!.focus({ preventScroll: true })
}

/** In an iframe, a press on a drawn button would otherwise leave the keys with the page around it. */
export function takeKeysOnClick(): void {
  addEventListener("pointerdown", () => document.hasFocus() || focusScreen(), true)
}

/** Whether a key is for the control that has the focus, or has just left one. */
export function isTaken({ code, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented) return true
  const focused = document.activeElement
  if (focused?.matches("select")) return true
  if (focused?.matches("[type=range]")) return code.startsWith("Arrow")
  return !!focused?.matches("button, input, a") && /Space|Enter/.test(code)
}

const opensList = ({ code, altKey }: KeyboardEvent): boolean =>
  /Space|Enter|F4/.test(code) || (altKey && code.startsWith("Arrow"))

const isOpen = (list: Element): boolean => CSS.supports("selector(:open)") && list.matches(":open")

const isPageControl = (target: EventTarget | null): boolean =>
  target instanceof Element && target !== document.body && !target.closest("#handheld")

/** A control that was used with a pointer does not keep the keys. One reached with Tab does, until Esc. */
export function giveKeysBack(): void {
  let byPointer = false
  // No event says that a list has closed with its choice unchanged, so the next key finds out.
  let openedList: EventTarget | null = null
  addEventListener(
    "pointerdown",
    ({ target }) => {
      byPointer = true
      openedList = target instanceof HTMLSelectElement ? target : null
    },
    true,
  )
  addEventListener(
    "keydown",
    (event) => {
      const { target, code, key } = event
      const isList = target instanceof HTMLSelectElement
      byPointer = false
      if ((isList && isOpen(target)) || key === "Shift") return
      // That Esc does nothing else. A list that has been closed, and a drawn button, had only borrowed the keys.
      if (code === "Escape" && target !== openedList && isPageControl(target)) event.preventDefault()
      if (code === "Escape" || (target === openedList && code !== "Tab")) focusScreen()
      openedList = isList && document.activeElement === target && opensList(event) ? target : null
    },
    true,
  )
  addEventListener("change", ({ target }) => (byPointer || target === openedList) && focusScreen())
  addEventListener("click", ({ target }) => {
    if (byPointer && target instanceof Element && target.closest("button, input, #log")) focusScreen()
  })
}
