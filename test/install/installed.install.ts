// The package as a user gets it. The git URL gives the last commit, and the tarball the files as they are.
import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest"
import { buildFile } from "../../sim/page/delivery"
import { PACKAGE_ROOT } from "../../tools/paths"
import { flashFromUf2 } from "../../tools/pico/firmware"
import { launchChromium } from "../../tools/pictures/chromium"
import { writeGuideProject } from "../../tools/pictures/guide"
import { replayFile } from "../replays/references"
import { firmwareFor, scratchFolder } from "../tools/flash/support"

const TIMEOUT_MS = 400_000
/** What `npm run` and Vitest set for the checkout, and what would move the cache out of the home folder. */
const NOT_A_USERS = /^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|POCKET_ARCADE|XDG_)/
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !NOT_A_USERS.test(name)),
)

async function output(command, args, cwd, env = ENVIRONMENT) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout
}

/** Every file and folder, with the time that it last changed. */
function contents(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  return files.map((file) => `${file} ${lstatSync(join(folder, file)).mtimeMs}`).sort()
}

const SOURCES = {
  async tarball(folder) {
    const packed = await output("npm", ["pack", "--json", "--pack-destination", folder], PACKAGE_ROOT)
    return join(folder, JSON.parse(packed)[0].filename)
  },
  async "git URL"(folder) {
    const clone = join(folder, "pocket-arcade.git")
    await output("git", ["clone", "--quiet", "--bare", PACKAGE_ROOT, clone], folder)
    return `git+${pathToFileURL(clone)}`
  },
}

describe.each(Object.keys(SOURCES))("installed from a %s", (source) => {
  let root, project, home, bin, env, installed
  const pocketArcade = (line, cwd = project) => output(bin, line.split(" "), cwd, env)

  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), "pocket-arcade-install-"))
    project = join(root, "my arcade")
    home = join(root, "home")
    for (const folder of [project, home]) mkdirSync(folder)
    writeFileSync(join(project, "package.json"), "{}")
    await output("npm", ["install", "--no-audit", "--no-fund", await SOURCES[source](root)], project)
    bin = join(project, "node_modules/.bin/pocket-arcade")
    env = { ...ENVIRONMENT, HOME: home }
    installed = contents(join(project, "node_modules"))
  })
  afterAll(() => rmSync(root, { recursive: true, force: true }))

  test("it runs, to the hash that the checkout recorded", async () => {
    const replay = readFileSync(replayFile("brickfall-easy"), "utf8")
    writeFileSync(join(project, "my.replay"), replay)
    const { hash } = JSON.parse(await pocketArcade("run --replay my.replay --json --png my.png --gif my.gif"))
    expect(replay).toMatch(new RegExp(`${hash} \\w+\\nend`))
    expect(readFileSync(join(project, "my.png")).toString("ascii", 1, 4)).toBe("PNG")
    expect(readFileSync(join(project, "my.gif")).toString("ascii", 0, 3)).toBe("GIF")
  })

  test("it builds", async () => {
    const printed = await pocketArcade("build")
    const image = readFileSync(join(project, "dist/boards/pico-tft.devs"))
    expect(image.toString("ascii", 0, 4)).toBe("DevS")
    expect(printed).toContain(` ${image.length} bytes`)
  })

  test.runIf(source !== "tarball")("it builds the user's own game", async () => {
    const folder = join(project, "acorns")
    writeGuideProject(folder)
    const state = JSON.parse(await pocketArcade("run --game acorns --bot --ticks 600 --json", folder))
    expect(state.score).toBeGreaterThan(0)
  })

  test("the links of its README and its manual lead to files that it has", () => {
    const own = join(project, "node_modules/pocket-arcade")
    const pages = readdirSync(own, { recursive: true, encoding: "utf8" }).filter((file) =>
      /^(README|docs.*|examples.*)\.md$/.test(file),
    )
    expect(pages).toContain(join("docs", "api.md"))
    const linksOf = (page) =>
      readFileSync(join(own, page), "utf8").match(/(?<=\]\(<?)(?!\w+:|<)[^)#>]+/g) ?? []
    const targets = pages.flatMap((page) => linksOf(page).map((link) => join(dirname(page), link)))
    expect(targets.filter((target) => !existsSync(join(own, target)))).toEqual([])
  })

  test("it exports the paths that the manual shows, and none of its insides", async () => {
    const resolve = (path) => {
      const script = `console.log(import.meta.resolve("pocket-arcade/${path}"))`
      return output(process.execPath, ["--input-type=module", "--eval", script], project)
    }
    for (const path of [
      "tools/testing/run",
      "tools/testing/vitest.js",
      "src/tsconfig.json",
      "src/globals.d.ts",
    ])
      expect(await resolve(path)).toContain(path)
    await expect(resolve("tools/boards/load")).rejects.toThrow("ERR_PACKAGE_PATH_NOT_EXPORTED")
  })

  // It installs everything again, so once is enough.
  test.runIf(source === "tarball")("`new` makes a project in which every command works", async () => {
    const own = { ...ENVIRONMENT, POCKET_ARCADE_CACHE: join(root, "cache") }
    await output(bin, ["new", "acorns"], root, own)
    const folder = join(root, "acorns")
    const npm = (...args) => output("npm", args, folder, own)
    const command = (...args) => output(join(folder, "node_modules/.bin/pocket-arcade"), args, folder, own)
    await npm("install", "--no-audit", "--no-fund", "--prefer-offline")
    expect(await npm("test")).toContain("2 passed")
    await npm("run", "typecheck")
    const state = JSON.parse(await command(..."run --game acorns --bot --ticks 600 --json".split(" ")))
    expect(state.score).toBeGreaterThan(0)
    expect(await command(..."bench --board pico-tft --ticks 300".split(" "))).toContain(
      "acorns classic: play",
    )

    const drive = scratchFolder()
    writeFileSync(join(drive, "INFO_UF2.TXT"), "Board-ID: RPI-RP2")
    writeFileSync(join(root, "firmware.uf2"), firmwareFor("pico"))
    await command("flash", "pico-tft", "--firmware", join(root, "firmware.uf2"), "--drive", drive, "--yes")
    expect(Buffer.from(flashFromUf2(readFileSync(join(drive, "ARCADE.UF2")))).includes("STARS ")).toBe(true)

    const server = spawn("npm", ["start", "--silent", "--", "--port", "0", "--no-open"], {
      cwd: folder,
      env: own,
      detached: true,
    })
    onTestFinished(() => void process.kill(-server.pid))
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data")))
    expect(await (await fetch(url + buildFile("pico-tft"))).text()).toContain("src/games/acorns/rules.ts")

    // The guide's files and the example drop into it, and the type checker does look at them.
    writeGuideProject(folder)
    for (const part of ["src", "test"]) {
      const to = join(folder, part === "test" ? "example-test" : part)
      cpSync(join(folder, "node_modules/pocket-arcade/examples/moonhop", part), to, { recursive: true })
    }
    expect(await npm("test")).toContain("4 passed")
    writeFileSync(
      join(folder, "src/games/dot/slip.ts"),
      'import { drawSprite } from "pocket-arcade"\ndrawSprite("1", 2, 3)',
    )
    const { stdout } = await npm("run", "--silent", "typecheck").catch((error) => error)
    expect(stdout).toMatch(/^src\/games\/dot\/slip.ts\(2,12\): error TS2345: .*\n$/)
  })

  test("it plays", async () => {
    const server = spawn(bin, ["--port", "0", "--no-open"], {
      cwd: project,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    })
    const exited = once(server, "exit")
    onTestFinished(async () => void (server.kill() && (await exited)))
    const greeting = String(await Promise.race([once(server.stdout, "data"), exited]))
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(greeting)

    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    page.setDefaultTimeout(TIMEOUT_MS)
    await page.goto(url)
    await page.getByRole("button", { name: "Tools" }).click()
    const pressAndLook = async () => {
      await page.keyboard.press("x")
      return Number(await page.textContent("[data-field=score]"))
    }
    // The same key leads through the menus, launches the ball, and plays again.
    await expect.poll(pressAndLook, { timeout: TIMEOUT_MS, interval: 200 }).toBeGreaterThan(0)
  })

  test("all that wrote only to the user's folder and cache", () => {
    expect(contents(join(project, "node_modules"))).toEqual(installed)
    const own = ["node_modules", "package.json", "package-lock.json"]
    const asked = ["dist", "my.gif", "my.png", "my.replay", ...(source === "tarball" ? [] : ["acorns"])]
    expect(readdirSync(project).sort()).toEqual([...own, ...asked].sort())
    const inHome = readdirSync(home, { recursive: true, encoding: "utf8" })
    const written = inHome.filter((file) => lstatSync(join(home, file)).isFile())
    expect(written.length).toBeGreaterThan(0)
    expect(written.filter((file) => !/^(\.cache|Library\/Caches)\/pocket-arcade\//.test(file))).toEqual([])
  })
})
