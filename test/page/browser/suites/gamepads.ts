import { expect, it } from "vitest"
import { eventually, Visit } from "../../support/browser"
import type { Site } from "../../support/site"

const standard = (index: number) => ({ index, mapping: "standard", axes: [0, 0, 0, 0], buttons: [] })
const unmapped = (axes: number[], down: number[] = []) => ({
  index: 0,
  mapping: "",
  axes,
  buttons: Array.from({ length: 8 }, (_, index) => ({ pressed: down.includes(index) })),
})
const pressing = (pad, button: number) => ({
  ...pad,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: index === button })),
})

/** Lists these gamepads, runs a few ticks, and returns the handheld's buttons that are down. */
async function list(visit: Visit, ...pads: unknown[]) {
  await visit.page.evaluate((pads) => void (navigator.getGamepads = () => pads), pads)
  await visit.drawn()
  await visit.drawn()
  await visit.step(4)
  return visit.held()
}

export function gamepads(site: Site) {
  it("takes two gamepads", async () => {
    const visit = await Visit.open(site.url)
    await visit.startBrickfall()
    await list(visit, standard(0), null, standard(2))
    expect(await visit.text("#legend")).toContain("Two gamepads")
    const steering = { ...standard(0), axes: [-1, 0, 0, 0] }
    expect(await list(visit, steering, null, pressing(standard(2), 0))).toEqual(["left", "right2"])
    expect(await list(visit, null, null, pressing(standard(2), 9))).toEqual([])
    expect((await visit.state()).screen).toBe("pause")
  })

  it("plays by keyboard where the browser forbids gamepads and the keyboard's layout", async () => {
    const visit = await Visit.open(`${site.url}?policy=gamepad=(),keyboard-map=()`)
    await expect(visit.page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/policy/)
    await visit.startBrickfall()
  })

  it("holds nothing for axes that rest at one end, or a button that is always down", async () => {
    const visit = await Visit.open(site.url)
    expect(await list(visit, unmapped([-1, -1, 0], [0]))).toEqual([])
    expect((await visit.state()).screen).toBe("launcher")
    // Such a device does not take a real gamepad's place.
    await list(visit, unmapped([-1, -1, 0], [0]), standard(1))
    expect(await visit.text("#legend")).toContain("One gamepad")

    // A pedal goes back to its end, and a stick to its middle.
    expect(await list(visit, unmapped([1, -1, 0]))).toEqual(["right"])
    expect(await list(visit, unmapped([-1, 0, 0]))).toEqual([])
    expect(await list(visit, unmapped([-1, -1, 0]))).toEqual(["up"])
  })

  it("steers with a d-pad that is a hat switch, and pauses with the last button", async () => {
    const visit = await Visit.open(site.url)
    const hat = (sevenths: number, down?: number[]) => unmapped([...Array(9).fill(0), sevenths / 7], down)
    const ways = {
      9: "",
      "-7": "up",
      "-3": "right",
      1: "down",
      5: "left",
      "-5": "up right",
      7: "up left",
      0: "",
    }
    await list(visit, hat(9))
    for (const [sevenths, held] of Object.entries(ways)) {
      await list(visit, hat(9))
      expect((await list(visit, hat(Number(sevenths)))).join(" ")).toBe(held)
    }
    await list(visit, hat(9))
    await visit.click("Switch off and on")
    await visit.loaded()
    await visit.startBrickfall()
    await list(visit, hat(9, [7]))
    expect((await visit.state()).screen).toBe("pause")
  })

  it.each([true, false])("starts the sound for a gamepad, or says how (allowed: %s)", async (allowed) => {
    const visit = await Visit.open(site.url, { tools: false })
    await visit.page.evaluate((allowed) => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super()
          window.sound = this
          if (!allowed) void this.suspend()
        }
        resume() {
          return allowed || window.event?.isTrusted ? super.resume() : new Promise(() => {})
        }
      }
    }, allowed)
    await list(visit, pressing(standard(0), 15))
    if (!allowed) {
      await eventually(() => visit.text("#silent")).toContain("For sound, click the page")
      await visit.page.click("#stage", { position: { x: 1, y: 1 } })
    }
    await eventually(() => visit.page.evaluate(() => window.sound.state)).toBe("running")
    expect(await visit.text("#silent")).toBe("")
  })
}
