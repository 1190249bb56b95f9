// Writes the module that stands for an imported PNG file or Tiled map, in the build and in tests of rules alike.
import { type ArtFile, decodePicture } from "./png-art"
import type { ReadFile } from "./tiled/files"

export const ART_FILE = /\.(png|tmx|tmj)$/i

export interface ArtContext {
  /** Reads a file that a map names. */
  read: ReadFile
  /** The specifier that reaches a file of `src/pack`. */
  packer(file: string): string
  notes: Set<string>
}

/** Its errors name the file. */
export async function artModule(file: ArtFile, { read, packer, notes }: ArtContext): Promise<string> {
  const calling = (maker: string, from: string, decoded: unknown): string =>
    `import { ${maker} } from ${JSON.stringify(packer(from))}
    export default ${maker}(JSON.parse(${JSON.stringify(JSON.stringify(decoded))}))`
  try {
    if (/\.png$/i.test(file.name)) return calling("importedArt", "imported.ts", decodePicture(file, notes))
    const { decodeMap } = await import("./tiled/map")
    return calling("importedMap", "tiled-map.ts", decodeMap(file, read, notes))
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`)
  }
}
