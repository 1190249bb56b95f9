import { PNG } from "pngjs"
import { expect, it } from "vitest"
import { eventually, Visit } from "../../support/browser"
import { pocketArcade } from "../../support/command"
import type { Site } from "../../support/site"

const FRAME_MARK = "\x21\xf9\x04"
const gifFrames = (bytes: Buffer) => bytes.toString("latin1").split(FRAME_MARK).length - 1

export function instruments(site: Site) {
  async function ballInFlight() {
    const visit = await Visit.open(site.url)
    await visit.startBrickfall()
    await visit.type("Space")
    await visit.step(15)
    return visit
  }

  it("steps, scrubs back over a minute, and plays on from there", async () => {
    const visit = await ballInFlight()
    const [then, picture] = [await visit.state(), await visit.picture()]
    await visit.click("Step one tick")
    const next = await visit.state()
    expect(next.tick).toBe(then.tick + 1)
    await visit.type("Escape")
    await visit.step(3700)
    await visit.page.getByRole("slider").fill(String(next.tick))
    expect(await visit.state()).toEqual(next)
    await visit.click("Step back one tick")
    expect([await visit.state(), await visit.picture()]).toEqual([then, picture])

    await visit.click("Play")
    await eventually(async () => (await visit.state()).tick).toBeGreaterThan(next.tick)
    expect(await visit.text("#time-ago")).toBe("now")
    await visit.click("Pause")
    expect(await visit.state()).toEqual(await visit.state())
  })

  it("runs in slow motion", async () => {
    // Each of the browser's frames is a tick long, however long it really takes.
    const visit = await Visit.open(site.url, {
      script: () => {
        const request = requestAnimationFrame
        let [last, frames] = [0, 0]
        window.requestAnimationFrame = (callback) =>
          request((now) => {
            if (now !== last) frames++
            last = now
            callback((frames * 1000) / 60)
          })
      },
    })
    await visit.startBrickfall()
    await visit.page.getByLabel("Speed").selectOption("0.25")
    await visit.click("Play")
    const ticks = await visit.page.evaluate(async () => {
      const tickAfter = async (frames) => {
        while (frames--) await new Promise(requestAnimationFrame)
        return Number(document.querySelector("[data-field=tick]").textContent)
      }
      return -(await tickAfter(1)) + (await tickAfter(40))
    })
    expect(Math.abs(ticks - 10)).toBeLessThanOrEqual(1)
  })

  it("graphs each frame's parts, with the heap, the pools and the code", async () => {
    const visit = await ballInFlight()
    for (const part of ["rules", "drawing", "sending"]) {
      expect(Number(await visit.text(`[data-part=${part}]`))).toBeGreaterThan(0)
    }
    expect(await visit.text("[data-gauge=balls]")).toMatch(/^balls1 \/ \d+$/)
    expect(await visit.text("[data-gauge=heap]")).toMatch(/\d\d\.\d \/ 64 KB/)
    expect(await visit.text("[data-gauge=code]")).toMatch(/\d\d\.\d \/ 64 KB/)
    await visit.step(180)
    expect(Number(await visit.text("#frame-rate"))).toSatisfy((rate) => rate > 50 && rate < 60.5)
    const colours = await visit.page.$eval("#frame-graph", (graph) => {
      const column = graph.getContext("2d").getImageData(graph.width - 1, 0, 1, graph.height)
      return new Set(new Uint32Array(column.data.buffer)).size
    })
    // Nothing, the line, and at least the three parts.
    expect(colours).toBeGreaterThanOrEqual(5)
  })

  it("outlines the regions sent and the sprites, without touching the picture", async () => {
    const visit = await ballInFlight()
    const { page } = visit
    const rects = async (id: string) => {
      await visit.drawn()
      return page.$$eval(`#${id} div`, (all) => all.map((each) => each.getBoundingClientRect().toJSON()))
    }
    const picture = await visit.picture()
    expect([await rects("regions"), await rects("boxes")]).toEqual([[], []])
    await page.getByLabel("Regions sent").check()
    await page.getByLabel("Bounding boxes").check()

    const [ball, paddle] = (await rects("boxes")).sort((a, b) => a.top - b.top)
    const regions = await rects("regions")
    const isSent = (box) =>
      regions.some(
        (sent) =>
          sent.left <= box.left &&
          sent.right >= box.right &&
          sent.top <= box.top &&
          sent.bottom >= box.bottom,
      )
    expect([isSent(ball), isSent(paddle)]).toEqual([true, false])
    expect(await visit.picture()).toBe(picture)
  })

  it("saves a PNG and a GIF", async () => {
    const visit = await ballInFlight()
    await visit.page.getByLabel("Picture scale").selectOption("1")
    const png = await visit.download("Save PNG")
    const shown = Buffer.from((await visit.picture()).split(",")[1], "base64")
    expect(png.name).toMatch(/^brickfall-easy-\d+\.png$/)
    expect(PNG.sync.read(png.bytes).data.equals(PNG.sync.read(shown).data)).toBe(true)

    await visit.page.getByLabel("Picture scale").selectOption("2")
    await visit.click("Record GIF")
    await visit.step(20)
    const { bytes } = await visit.download(/Save GIF/)
    expect([bytes.toString("latin1", 0, 6), bytes.readUInt16LE(6), bytes.readUInt16LE(8)]).toEqual([
      "GIF89a",
      320,
      256,
    ])
    expect(gifFrames(bytes)).toBeGreaterThanOrEqual(9)
  })

  it("records a run that gives the same hash when dropped on another board, and headless", async () => {
    const visit = await ballInFlight()
    await visit.page.keyboard.down("KeyA")
    await visit.step(20)
    const { hash } = await visit.state()
    const replay = String((await visit.download("Save this run")).bytes)

    const other = await Visit.open(`${site.url}?board=pico-oled`)
    await other.drop("run.replay", replay)
    await eventually(() => other.text("#notice")).toContain(`ended as recorded, with hash ${hash}`)
    expect((await other.state()).hash).toBe(hash)

    site.project.write("run.replay", replay)
    expect(
      (await pocketArcade(["run", "--replay", "run.replay", "--json"], site.project.folder)).output,
    ).toContain(hash)

    await other.page.getByRole("button", { name: "Dismiss the notice" }).click()
    await eventually(() => other.page.isVisible("#notice")).toBe(false)
  })

  it("leaves the run, its history and stopped time alone when a replay is bad", async () => {
    const visit = await ballInFlight()
    const replay = String((await visit.download("Save this run")).bytes)
    await visit.click("Step back one tick")
    const everything = async () => [
      await visit.state(),
      await visit.text("#time-ago"),
      await visit.text("#run"),
    ]
    const before = await everything()
    for (const [changed, message] of [
      [replay.replace("brickfall", "nonesuch"), /unknown game "nonesuch"/],
      [replay.replace(/seed \d+/, "seed 1"), /diverged at tick \d/],
    ]) {
      await visit.drop("changed.replay", changed)
      await eventually(() => visit.text("#problem")).toMatch(message)
      expect(await everything()).toEqual(before)
    }
    await visit.click("Play it anyway")
    await eventually(() => visit.text("#notice")).toContain("Playing a replay")
    await eventually(() => visit.text("#problem")).toMatch(/diverged at tick \d/)
  })

  it("records a GIF that moves while stepping through the past", async () => {
    const visit = await ballInFlight()
    await visit.step(20)
    await visit.page.getByRole("slider").fill(String((await visit.state()).tick - 20))
    await visit.click("Record GIF")
    await visit.step(20)
    expect(gifFrames((await visit.download(/Save GIF/)).bytes)).toBeGreaterThanOrEqual(9)
  })

  it("says what is wrong with a file, as text, and plays on", async () => {
    const visit = await Visit.open(site.url)
    const file = { name: "<b>x.replay", mimeType: "text/plain", buffer: Buffer.from("\nhello") }
    await visit.page.getByLabel("Replay file").setInputFiles(file)
    await eventually(() => visit.text("#problem")).toContain("<b>x.replay, line 2: this is not a replay")
    await visit.click("Dismiss")
    await visit.startBrickfall()
  })
}
