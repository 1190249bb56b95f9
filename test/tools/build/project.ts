import { loadBoard } from "../../../tools/boards/load"
import { compile } from "../../../tools/build/compile/compile"
import { deviceSources } from "../../../tools/build/program"
import { readSources } from "../../../tools/build/read/sources"

export const FOLDER = "src/games/x/"
const MAIN = `${FOLDER}main.ts`

/** What the compiler would get for some files of a game, starting from its `main.ts`. */
export function linked(files, board = "pico-oled") {
  const sources = readSources(loadBoard(board), [])
  for (const [file, text] of Object.entries(files)) sources.set(FOLDER + file, { text })
  return deviceSources(sources, [], MAIN)
}

/** The same for a whole game, starting from its `game.ts`. */
export function linkedGame(files, about = {}) {
  const sources = readSources(loadBoard("pico-oled"), [])
  for (const [file, text] of Object.entries(files)) sources.set(FOLDER + file, { text })
  return deviceSources(sources, [{ name: "x", title: "X", modes: ["classic"], ...about }], `${FOLDER}game.ts`)
}

export const compiled = async (files) => compile(MAIN, await linked(files))

/** The lines of the build's error, without the first and with paths from the game's folder. */
export async function faults(building) {
  const error = await building.then(
    () => new Error("\nit was built"),
    (error) => error,
  )
  return error.message.replaceAll(FOLDER, "").split("\n").slice(1).join("\n")
}
