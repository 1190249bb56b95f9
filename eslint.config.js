import js from "@eslint/js"
import globals from "globals"
import ts from "typescript-eslint"

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns: [...patterns, compat] }] })
const deviceDrivers = {
  regex: "^@devicescript/(?!core$|graphics$)|/hardware/",
  message: "Only src/hardware talks to drivers, pins and buses; the entry file joins it to the engine.",
}
const desktop = { regex: "^node:|/(sim|tools)/", message: "Device code cannot use desktop code." }
const games = { regex: "/games/", message: "Only the entry file names a game." }
const shell = { regex: "/shell/", message: "The shell is built on this layer, not the other way round." }
const compat = { regex: "/compat/", message: "Only the build sends released games there." }
const otherGame = {
  regex: "^(\\.\\./)+(games/)?(?!engine/|shell/|pack/|rules/|view/|data/|\\.\\./)[^/]+/",
  message: "What two games share belongs in the engine or the shell.",
}

export default ts.config(
  { ignores: ["dist", ".devicescript"] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["{src,sim,tools}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // Imports run one way: games -> shell -> engine, and hardware -> the engine's interfaces.
  { files: ["src/{engine,pack}/**"], rules: forbid(desktop, deviceDrivers, games, shell) },
  {
    files: ["src/pack/pages.ts"],
    rules: forbid(desktop, deviceDrivers, games, { ...shell, regex: "/shell/(?!choices$)" }),
  },
  { files: ["src/hardware/**"], rules: forbid(desktop, games, shell) },
  { files: ["src/shell/**"], rules: forbid(desktop, deviceDrivers, games) },
  { files: ["src/games/**"], rules: forbid(desktop, deviceDrivers, otherGame) },
  {
    files: ["src/games/*/rules/**", "src/games/*/bot.ts"],
    rules: forbid(desktop, otherGame, {
      regex:
        "^@devicescript/|/(shell|hardware|view)/|/engine/(?!(fixed|random|pool|events|rules)$)|/data/(art|layout)",
      message: "Rules and bots know nothing of pixels, panels or clocks.",
    }),
  },
  {
    files: ["sim/**"],
    rules: forbid({ regex: "^node:|/tools/", message: "The simulator also runs in a browser." }),
  },
)
