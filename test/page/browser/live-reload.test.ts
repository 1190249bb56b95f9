import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { PACKAGE_ROOT } from "../../../tools/paths"
import { describeInBrowser, eventually, TIMEOUT_MS, Visit } from "../support/browser"
import { play, temporaryProject } from "../support/command"

const RULES = "src/games/brickfall/rules/score.ts"
const THROW = 'console.log("<b>points</b>", points); if (points) throw new Error("<i>no points</i>")'
const ours = (file: string) => readFileSync(join(PACKAGE_ROOT, file), "utf8")
const project = temporaryProject()

describeInBrowser("live reload", () => {
  it(
    "returns to the same game and tick after each save, and outlives errors",
    { timeout: 3 * TIMEOUT_MS },
    async () => {
      project.write("devs.json", '{ "games": ["brickfall"] }')
      project.write("mine.json", ours("boards/pico-tft.json"))
      const server = await play(["--board", "./mine.json"], project.folder)
      onTestFinished(server.stop)
      const visit = await Visit.open(server.url, {
        script: () => void (crypto.getRandomValues = (array) => array.fill(1)),
      })
      await visit.startBrickfall()
      await visit.type("Space")
      await visit.step(1)
      const launchedAt = (await visit.state()).tick
      await visit.step(150)
      const before = await visit.state()
      expect(before.score).toBeGreaterThan(0)

      const lines = ours(RULES).split("\n")
      const line = lines.findIndex((text) => text.includes("score += points")) + 1
      const scoreBy = (statement: string) => project.write(RULES, lines.with(line - 1, statement).join("\n"))

      scoreBy("score += pionts")
      await eventually(() => visit.text("#problem")).toMatch(new RegExp(`${RULES}:${line}:.*pionts`))
      expect(await visit.state()).toEqual(before)

      scoreBy(THROW)
      await eventually(() => visit.text("#problem")).toContain("<i>no points</i>")
      expect(await visit.text("#problem")).toContain(`${RULES}:${line}`)
      expect(await visit.state()).toEqual(before)

      scoreBy("score += 2 * points")
      await eventually(() => visit.state()).toEqual({
        ...before,
        score: 2 * before.score,
        hash: expect.any(String),
      })
      expect(await visit.page.isVisible("#problem")).toBe(false)
      const after = await visit.state()

      project.write("mine.json", ours("boards/pico-oled.json").replace('"module"', '"modul"'))
      await eventually(() => visit.text("#problem")).toMatch(/mine\.json[^]*modul/)
      project.write("mine.json", ours("boards/pico-oled.json"))
      await eventually(() => visit.page.getAttribute("#screen", "width")).toBe("128")
      expect(await visit.state()).toEqual(after)

      project.write("devs.json", '{ "games": ["brickfall"], "boards": ["sprig"] }')
      await eventually(() => visit.page.locator("#board option").count()).toBe(2)

      // An exception in play stops time just before it. Playing on shows what the board does about it.
      await visit.loaded()
      await visit.page.getByRole("slider").fill(String(launchedAt))
      scoreBy(THROW)
      project.write("mine.json", ours("boards/pico-tft.json"))
      await eventually(() => visit.page.getAttribute("#screen", "width")).toBe("160")
      await visit.loaded()
      await visit.click("Play")
      await eventually(() => visit.text("#problem")).toContain(`${RULES}:${line}`)
      expect(await visit.state()).toMatchObject({ screen: "play", score: 0 })
      const { tick } = await visit.state()
      expect(await visit.text("#log li:last-child")).toMatch(
        new RegExp(`^tick ${tick + 1}: <b>points</b> \\d+$`),
      )

      // It stops time again when it fires again.
      await visit.click("Dismiss")
      await visit.page.getByRole("slider").fill(String(tick - 5))
      await visit.click("Play")
      await eventually(() => visit.text("#problem")).toContain(`${RULES}:${line}`)
      expect(await visit.state()).toMatchObject({ screen: "play", tick })
      await visit.click("Play")
      await visit.reaches("launcher")
    },
  )
})
