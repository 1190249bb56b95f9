const NAMED_KEYS: Record<string, string | undefined> = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Escape: "Esc",
}

interface KeyboardMapApi {
  keyboard?: { getLayoutMap?(): Promise<Map<string, string>> }
}

/** What is printed on each key of the user's keyboard. */
export class KeyLabels {
  private characters = new Map<string, string>()

  /** Only Chromium tells a page the layout. Elsewhere, each key is learnt when it is first pressed. */
  listen(): void {
    const askBrowser = (): void =>
      void (navigator as KeyboardMapApi).keyboard?.getLayoutMap?.().then(
        (layout) => layout.forEach((character, code) => this.learn(code, character)),
        // A permissions policy can forbid it.
        () => {},
      )
    askBrowser()
    addEventListener("focus", askBrowser)
    addEventListener("keydown", ({ code, key, altKey, ctrlKey, metaKey, shiftKey }) => {
      if (!(altKey || ctrlKey || metaKey || shiftKey)) this.learn(code, key)
    })
  }

  learn(code: string, character: string): void {
    if (/^\S$/u.test(character)) this.characters.set(code, character.toUpperCase())
  }

  /** `code` is a key's position, as in `KeyboardEvent.code`. */
  labelOf(code: string): string {
    return NAMED_KEYS[code] ?? this.characters.get(code) ?? code.replace(/^Key/, "")
  }
}
