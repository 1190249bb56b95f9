import js from "@eslint/js"
import globals from "globals"
import ts from "typescript-eslint"

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] })
const deviceDrivers = {
  regex: "^@devicescript/(?!core$|graphics$)|/hardware/",
  message: "Only src/hardware talks to drivers, pins and buses; the entry file joins it to the engine.",
}
const desktop = { regex: "^node:|/(sim|tools)/", message: "Device code cannot use desktop code." }
const games = { regex: "/games/", message: "Only the entry file names a game." }
const shell = { regex: "/shell/", message: "The shell is built on this layer, not the other way round." }
const pack = { regex: "/pack/", message: "The packer writes the engine's formats, not the other way round." }
const entryPoints = { regex: "^pocket-arcade|/api/", message: "The entry points are for games." }

const GAME = "{,examples/*/}src/games/*"
const ONLY_ENTRY_POINTS =
  "A game imports its own files, pocket-arcade, pocket-arcade/rules and pocket-arcade/assets."
const notAnEntryPoint = { regex: "^(?!\\.|pocket-arcade(/rules|/assets)?$)", message: ONLY_ENTRY_POINTS }
const outsideTheGame = (depth) => ({ regex: `^(\\.\\./){${depth}}`, message: ONLY_ENTRY_POINTS })
const notForRules = {
  regex: "^pocket-arcade(/assets)?$|/view/|/data/(art|layout)",
  message: "Rules and bots know nothing of pixels, panels or clocks.",
}

const ODD_CODE = [
  "prefer-const",
  "no-constant-binary-expression",
  "no-constant-condition",
  "no-fallthrough",
  "no-sparse-arrays",
  "no-unsafe-finally",
  "no-unsafe-optional-chaining",
  "no-prototype-builtins",
  "@typescript-eslint/no-array-constructor",
  "@typescript-eslint/no-explicit-any",
  "@typescript-eslint/no-unused-expressions",
  "@typescript-eslint/prefer-literal-enum-member",
]

export default ts.config(
  { ignores: ["dist", ".devicescript", "test/released/*/", "**/*.tsx"] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["{src,sim,tools,examples/*/src}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // Imports run one way: games -> api -> shell -> pack -> engine, and hardware -> the engine's interfaces.
  { files: ["src/engine/**"], rules: forbid(desktop, deviceDrivers, games, shell, pack, entryPoints) },
  {
    files: ["src/runtime/**"],
    rules: forbid(desktop, { regex: "^\\.\\./(?!operators$)", message: "The runtime library stands alone." }),
  },
  { files: ["src/pack/**"], rules: forbid(desktop, deviceDrivers, games, shell, entryPoints) },
  { files: ["src/hardware/**"], rules: forbid(desktop, games, shell, entryPoints) },
  { files: ["src/shell/**"], rules: forbid(desktop, deviceDrivers, games, entryPoints) },
  { files: ["src/api/**"], rules: forbid(desktop, deviceDrivers, games) },
  { files: [`${GAME}/*.ts`], rules: forbid(notAnEntryPoint, outsideTheGame(1)) },
  { files: [`${GAME}/*/**`], rules: forbid(notAnEntryPoint, outsideTheGame(2)) },
  { files: [`${GAME}/{rules,bot}.ts`], rules: forbid(notAnEntryPoint, outsideTheGame(1), notForRules) },
  { files: [`${GAME}/rules/**`], rules: forbid(notAnEntryPoint, outsideTheGame(2), notForRules) },
  {
    // These cases are about odd code, and use `let` to keep the build from working them out.
    files: ["test/language/cases/**"],
    rules: Object.fromEntries(ODD_CODE.map((rule) => [rule, "off"])),
  },
  {
    files: ["sim/**"],
    rules: forbid({ regex: "^node:|/tools/", message: "The simulator also runs in a browser." }),
  },
)
