import { fileURLToPath } from "node:url"
import { build } from "esbuild"
import { expect, it } from "vitest"

const SEEDS = 20
const here = (file) => fileURLToPath(new URL(file, import.meta.url))

// Bundled, as the balance tables are, for speed.
const { outputFiles } = await build({
  entryPoints: [here("medals/runs.ts")],
  resolveExtensions: [".colour.ts", ".eight.ts", ".ts", ".js"],
  bundle: true,
  write: false,
  format: "iife",
  globalName: "bundle",
  plugins: [
    {
      name: "console",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^pocket-arcade$/ }, () => ({ path: here("medals/console.ts") })),
    },
  ],
})
const { shares } = new Function(`${outputFiles[0].text}; return bundle`)()

it.each(["brickfall", "conveyor", "haystack"])(
  "a good model player earns each of %s's medals: the first nearly always, and the last seldom",
  (game) => {
    const byMedal = shares(game, SEEDS)
    expect(byMedal.map((share) => share > 0)).toEqual(byMedal.map(() => true))
    expect(byMedal[0]).toBeGreaterThanOrEqual(0.9)
    expect(byMedal.at(-1)).toBeLessThanOrEqual(0.25)
  },
)
