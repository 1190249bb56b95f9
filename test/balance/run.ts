// A game joins the balance table with one file in `games/` that exports `rows`.
import { readdirSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { buildSync } from "esbuild"
import type { Row, Rows } from "./measure"

const FOLDER = new URL("games/", import.meta.url)
export const GAMES = readdirSync(FOLDER).map((file) => file.replace(/\.ts$/, ""))

/** The rules are bundled, which picks the default board's variants and runs them several times faster. */
export async function measureGame(game: string, seeds: number): Promise<Row[]> {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`${game}.ts`, FOLDER))],
    resolveExtensions: [".colour.ts", ".eight.ts", ".ts", ".js"],
    bundle: true,
    write: false,
    format: "iife",
    globalName: "bundle",
  })
  const { rows }: { rows: Rows } = new Function(`${outputFiles[0].text}; return bundle`)()
  return rows(seeds)
}
