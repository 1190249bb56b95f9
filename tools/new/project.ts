// `pocket-arcade new`: the files in template/, with NAME for the game's name, and a copy of this very package.
import { spawnSync } from "node:child_process"
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { basename, join, resolve } from "node:path"
import { UserError } from "../../sim/errors/user-error"
import { PACKAGE_ROOT } from "../paths"
import { cannotWrite, writeUserFile } from "../user-files"

const TEMPLATE = join(PACKAGE_ROOT, "tools/new/template")
/** Where each of the template's files goes. npm would leave a `.gitignore` out of the package. */
const FILES = {
  "README.md": "README.md",
  "devs.json": "devs.json",
  gitignore: ".gitignore",
  "tsconfig.jsonc": "tsconfig.json",
  "vitest.config.js": "vitest.config.js",
  "src/game.ts": "src/games/NAME/game.ts",
  "src/rules.ts": "src/games/NAME/rules.ts",
  "test/rules.test.ts": "test/rules.test.ts",
}
const ours = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"))

/** Returns the game's name. If it fails, it leaves nothing behind. */
export function createProject(folder: string): string {
  const root = resolve(folder)
  const game = basename(root)
  checkName(game)
  const existed = existsSync(root)
  if (existed && (!statSync(root).isDirectory() || readdirSync(root).length))
    throw new UserError(`${folder} already exists and is not an empty folder; choose another name`)
  try {
    const tarball = packOurselves(root)
    writeUserFile(join(root, "package.json"), `${JSON.stringify(manifest(game, tarball), null, 2)}\n`)
    for (const [from, to] of Object.entries(FILES)) {
      const text = readFileSync(join(TEMPLATE, from), "utf8")
      writeUserFile(join(root, to.replace("NAME", game)), text.replaceAll(/\bNAME\b/g, game))
    }
  } catch (error) {
    const made = existed ? readdirSync(root).map((file) => join(root, file)) : [root].filter(existsSync)
    for (const path of made) rmSync(path, { recursive: true })
    throw error
  }
  return game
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
