import type { GameInfo } from "../../../sim/program/program"
import { BuildError } from "../build-error"
import { evaluate } from "./evaluate"
import type { Sources } from "../read/sources"

const aboutFile = (game: string): string => `src/games/${game}/data/about.ts`

/** What each game says about itself in its `data/about.ts`. The file, and each thing in it, is optional. */
export async function readAbout(sources: Sources, games: string[]): Promise<GameInfo[]> {
  const files = games.map(aboutFile).filter((file) => sources.has(file))
  const results = await evaluate(sources, files)
  return games.map((name) => {
    const file = aboutFile(name)
    const about = (sources.has(file) ? results[files.indexOf(file)].ABOUT : {}) as
      Partial<GameInfo> | undefined
    if (!about) throw new BuildError({ file, message: 'it must export ABOUT, such as { title: "Acorns" }' })
    const title = name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase())
    const defaults = {
      title,
      modes: ["classic"],
      levels: 1,
      revision: 1,
      twoHandedModes: [],
      actionNames: [],
      arrayPools: [],
      scenes: [],
    }
    const info = { ...defaults, ...about, name }
    if (!info.title || !info.modes?.length)
      throw new BuildError({
        file,
        message: "ABOUT's title and modes cannot be empty; leave them out for the defaults",
      })
    return info
  })
}
