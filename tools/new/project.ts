// `pocket-arcade new`: the files in template/ or an example's, under the game's name, and a copy of this very package.
import { spawnSync } from "node:child_process"
import { randomUUID } from "node:crypto"
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { basename, join, resolve } from "node:path"
import { unknownName, UserError } from "../../sim/errors/user-error"
import { PACKAGE_ROOT } from "../paths"
import { cannotWrite, writeUserFile } from "../user-files"

const TEMPLATE = join(PACKAGE_ROOT, "tools/new/template")
/** Where each of the template's files goes. npm would leave a `.gitignore` out of the package. */
const PROJECT_FILES = {
  "README.md": "README.md",
  "devs.json": "devs.json",
  gitignore: ".gitignore",
  "tsconfig.jsonc": "tsconfig.json",
  "vitest.config.js": "vitest.config.js",
}
/** Those that an example replaces. */
const GAME_FILES = {
  "src/game.ts": "src/games/NAME/game.ts",
  "src/rules.ts": "src/games/NAME/rules.ts",
  "test/rules.test.ts": "test/rules.test.ts",
}
const EXAMPLES = join(PACKAGE_ROOT, "examples")
const ours = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"))

export const exampleNames = (): string[] =>
  readdirSync(EXAMPLES).filter((name) => existsSync(join(EXAMPLES, name, "devs.json")))

/** Returns the game's name. If it fails, it leaves nothing behind. */
export function createProject(folder: string, example?: string): string {
  const root = resolve(folder)
  const game = basename(root)
  checkName(game)
  if (example !== undefined && !exampleNames().includes(example))
    throw unknownName("example", example, exampleNames())
  const existed = existsSync(root)
  if (existed && (!statSync(root).isDirectory() || readdirSync(root).length))
    throw new UserError(`${folder} already exists and is not an empty folder; choose another name`)
  try {
    const tarball = packOurselves(root)
    writeUserFile(join(root, "package.json"), `${JSON.stringify(manifest(game, tarball), null, 2)}\n`)
    for (const [from, to] of Object.entries({ ...PROJECT_FILES, ...(!example && GAME_FILES) })) {
      const text = readFileSync(join(TEMPLATE, from), "utf8").replace("SAVE_ID", randomUUID())
      writeUserFile(join(root, to.replace("NAME", game)), text.replaceAll(/\bNAME\b/g, game))
    }
    if (example) copyExample(example, root, game)
  } catch (error) {
    const made = existed ? readdirSync(root).map((file) => join(root, file)) : [root].filter(existsSync)
    for (const path of made) rmSync(path, { recursive: true })
    throw error
  }
  return game
}

/** Its game and its tests. An example's title comes from its folder's name, and so changes with it. */
function copyExample(example: string, root: string, game: string): void {
  const copy = (from: string, to: string, edit?: (text: string) => string): void => {
    const source = join(EXAMPLES, example, from)
    for (const name of readdirSync(source, { recursive: true, encoding: "utf8" })) {
      if (!statSync(join(source, name)).isFile()) continue
      const content = readFileSync(join(source, name))
      writeUserFile(join(root, to, name), edit ? edit(content.toString()) : content)
    }
  }
  copy(`src/games/${example}`, `src/games/${game}`)
  copy("test", "test", (text) => text.replaceAll(`/games/${example}/`, `/games/${game}/`))
}

function checkName(game: string): void {
  if (!/^[a-z][a-z0-9-]*$/.test(game)) {
    const like =
      game
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "-")
        .replace(/^[^a-z]+|-$/g, "") || "my-game"
    throw new UserError(`"${game}" cannot name a game: use small letters, digits and dashes, like ${like}`)
  }
  if (game === ours.name || existsSync(join(PACKAGE_ROOT, "src/games", game)))
    throw new UserError(`the name ${game} is taken; choose another, like my-${game}`)
}

/** A tarball in the project works wherever this package came from: a checkout, a git URL or npx's cache. */
function packOurselves(root: string): string {
  const vendor = join(root, "vendor")
  try {
    mkdirSync(vendor, { recursive: true })
  } catch (error) {
    throw cannotWrite(root, error)
  }
  // Windows starts npm only through a shell, so the paths travel outside the command line.
  const { status, stderr, error } = spawnSync("npm pack --ignore-scripts --loglevel=error", {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, npm_config_pack_destination: vendor },
    encoding: "utf8",
    shell: true,
  })
  if (status !== 0) throw new UserError(`\`npm pack\` failed: ${error?.message ?? stderr.trim()}`)
  return `file:vendor/${readdirSync(vendor)[0]}`
}

function manifest(name: string, tarball: string): object {
  const { typescript, vitest } = ours.devDependencies
  return {
    name,
    private: true,
    type: "module",
    scripts: {
      start: "pocket-arcade play",
      test: "vitest run",
      typecheck: "tsc",
      prepare: "pocket-arcade types",
    },
    dependencies: { [ours.name]: tarball },
    devDependencies: { typescript, vitest },
  }
}
