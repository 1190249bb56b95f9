// Compatibility with release 0.1, whose games declare no state. Their replays hold hashes of this guess, so it
// must never change.
import type { GlobalSymbol } from "../../../sim/program/program"
import type { Sources } from "../read/sources"

/** Such a game reaches into the engine or the shell by a relative path, as there were no entry points. */
export function predatesDeclaredState(game: string, sources: Sources): boolean {
  const { text = "" } = sources.get(`src/games/${game}/game.ts`) ?? {}
  return /["']\.\.\/\.\.\/(engine|shell)\//.test(text)
}

/** What the `rules` folder declares with a leading `export`, in order of file and then name. */
export function guessState<T extends GlobalSymbol>(game: string, globals: T[]): T[] {
  const key = ({ file, name }: T): string => `${file}#${name}`
  return globals
    .filter(({ file, exported }) => exported && file.startsWith(`src/games/${game}/rules`))
    .sort((a, b) => (key(a) < key(b) ? -1 : 1))
}
