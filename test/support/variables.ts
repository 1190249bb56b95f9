// A game's or a plug-in's own variables. The engine's and the shell's are `handheld.device`.

/** The variables of the files whose path starts so, as live properties. */
function variablesIn({ globals, program }, path) {
  const slotOf = (name) => {
    const slots = program.symbols.globals.flatMap((symbol, slot) =>
      symbol.name === name && symbol.file.startsWith(path) ? slot : [],
    )
    if (slots.length !== 1) throw new Error(`${path} has ${slots.length} variables named ${name}`)
    return slots[0]
  }
  return new Proxy(
    {},
    {
      get: (_, name) => globals.read(slotOf(name)),
      set(_, name, value) {
        globals.write(slotOf(name), value)
        return true
      },
    },
  )
}

export const rulesOf = (handheld, game) => variablesIn(handheld, `src/games/${game}/rules`)

export const menusOf = (handheld, game) => variablesIn(handheld, `src/games/${game}/menus`)

export const plugInOf = (handheld) => variablesIn(handheld, "src/plug-in.ts")

/** A bit for each medal whose notice is on show or due. */
export const unannouncedOf = (handheld) => variablesIn(handheld, "src/shell/medal-notice.ts").unannounced
