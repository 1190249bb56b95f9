// Two tabs play in any order, with stops, rewinds and reloads. The store must always hold all that was earned,
// and nothing else.
import fc from "fast-check"
import { expect, it } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { resume } from "../../sim/page/resume"
import { Saves } from "../../sim/page/saves"
import { Session } from "../../sim/page/session"
import { consoleState } from "../../sim/program/inspect"
import { RECORD_KINDS } from "../../src/shell/data/record-kinds"
import { SettingAt } from "../../src/shell/record-formats"
import { simulatorModule } from "../../tools/boot"
import { contentsOf, hoardProgram, shows } from "./hoard"

/** What has been earned. `tables` has every row that was ever added, oldest first. */
const newModel = () => ({ sound: 1, music: 1, tables: [[], []], medals: 0, level: 1, coins: 0, bought: 0 })

function expectedContents(model) {
  const best = (rows) => rows.toSorted((a, b) => b.score - a.score).slice(0, 3)
  return {
    ...model,
    tables: model.tables.map((rows) => best(rows).map((row) => `${row.score} ${row.initials}`)),
  }
}

class Tab {
  /** By tick: whether the run counts, and the row that the last one was given. */
  history = []

  constructor(model, storage) {
    Object.assign(this, { model, storage })
  }

  get state() {
    return consoleState(this.session.handheld)
  }

  get run() {
    return this.history.at(-1)
  }

  note(change) {
    this.history.push({ ...this.run, ...change, tick: this.session.timeline.tick })
  }

  async powerOn() {
    const saves = new Saves(this.storage, expect.fail)
    const build = { program: await hoardProgram() }
    this.session = await Session.powerOn(await simulatorModule(), build, {
      entropy: 1,
      records: saves.read(),
    })
    this.session.saves = saves
    this.history = []
    this.note({ counts: false })
    this.wait(2)
  }

  /** A run's start and end are followed tick by tick, since a rewind can land on any. */
  tick(buttons) {
    const { device } = this.session.handheld
    const [wasOpen, ticks, { score, mode }] = [device.runIsOpen, device.runTicks, this.state]
    this.session.advance(() => ({ buttons }))
    const restarted = device.runTicks < ticks
    if (wasOpen && (!device.runIsOpen || restarted)) this.closeRun(score, mode)
    if (device.runIsOpen && (!wasOpen || restarted)) this.note({ counts: true, row: undefined })
  }

  closeRun(score, mode) {
    const row = this.run.counts && score ? { score, initials: "---" } : undefined
    if (row) this.model.tables[mode === "plain" ? 0 : 1].push(row)
    this.note({ row })
  }

  wait(ticks) {
    while (ticks--) this.tick(0)
  }

  tap(names) {
    for (const name of names.split(" ")) {
      this.tick(BUTTON_BITS[name])
      this.wait(3)
    }
  }

  /** Takes one step from this screen towards play, or with `leaving` towards the launcher. */
  move(leaving, mode) {
    const { screen } = this.state
    const { device } = this.session.handheld
    if (screen === "launcher") this.tap("a")
    else if (screen === "shop") this.tap(leaving ? "b" : mode ? "right" : "a")
    else if (screen === "pause") this.tap(!leaving ? "b" : device.cursor === 4 ? "a" : "up")
    else if (screen === "game-over") {
      this.wait(45)
      this.tap(leaving ? "b" : "a")
    } else if (screen === "initials") {
      this.tap("up b")
      this.run.row.initials = String.fromCharCode(...device.settings.subarray(SettingAt.Initials, -4))
    } else this.tap("b")
    this.wait(3)
  }

  goTo(screen, mode = 0) {
    this.wait(3)
    for (let moves = 0; this.state.screen !== screen; moves++) {
      expect(moves, `stuck on ${this.state.screen}`).toBeLessThan(20)
      this.move(screen !== "play", mode)
    }
    // Sits out a countdown.
    const { device } = this.session.handheld
    for (const ticks = device.runTicks; screen === "play" && device.runTicks === ticks;) this.wait(1)
    this.wait(1)
  }

  /** Presses a button in play, and says whether that counts. */
  play(button, mode) {
    this.goTo("play", mode)
    expect(this.session.isPractice).toBe(!this.run.counts)
    this.tap(button)
    return this.run.counts
  }

  /** At a stop, a board's own flash is not behind. */
  expectFlash(...fields) {
    const flash = contentsOf(this.session.recordsAt(this.session.timeline.tick))
    const expected = expectedContents(this.model)
    for (const field of fields) expect(flash[field], field).toEqual(expected[field])
  }
}

const OWN = ["medals", "level", "coins", "bought"]

const STEPS = {
  score(tab, n) {
    for (let times = n % 3; times >= 0; times--) tab.play("right", n % 2)
    tab.expectFlash(...OWN)
  },
  medal(tab, n) {
    if (tab.play("up", n % 2)) tab.model.medals |= 1 << ((tab.state.score / 10) % 10)
  },
  level(tab, n) {
    if (tab.play("down", n % 2)) tab.model.level++
  },
  coin(tab, n) {
    if (tab.play("left", n % 2)) tab.model.coins++
  },
  pause(tab) {
    tab.play("b")
    tab.expectFlash(...OWN)
  },
  finish(tab, n) {
    tab.play("right", n % 2)
    tab.play("a")
    tab.expectFlash(...OWN, "tables")
  },
  restart(tab) {
    tab.play("b")
    tab.tap("down a")
  },
  buy(tab) {
    tab.goTo("launcher")
    tab.tap("a up")
    tab.model.bought++
    tab.expectFlash(...OWN)
  },
  sound(tab) {
    tab.goTo("launcher")
    tab.tap("b a")
    tab.model.sound ^= 1
  },
  music(tab) {
    tab.goTo("launcher")
    tab.tap("b up a")
    tab.model.music ^= 1
  },
  launcher(tab) {
    tab.goTo("launcher")
    tab.wait(3)
    tab.expectFlash(...Object.keys(tab.model))
    const best = Math.max(0, ...tab.model.tables.flat().map(({ score }) => score))
    expect(shows(tab.session.handheld, best ? `BEST ${best}` : "BEST")).toBe(best > 0)
  },
  rewind(tab, n) {
    const { timeline, handheld } = tab.session
    timeline.seek(Math.max(timeline.tick - 1 - n, tab.history[0].tick))
    tab.history = tab.history.filter(({ tick }) => tick <= timeline.tick)
    if (handheld.device.runIsOpen && timeline.tick < timeline.last) tab.note({ counts: false })
    tab.wait(3)
  },
  async liveReload(tab) {
    const { build, saves } = tab.session
    tab.session = await resume(await simulatorModule(), build, tab.session, () => {})
    tab.session.saves = saves
    tab.history = []
    tab.note({ counts: false })
    tab.wait(1)
  },
  async reloadOrSwitchBoard(tab) {
    const { score, mode } = tab.state
    if (tab.session.handheld.device.runIsOpen) tab.closeRun(score, mode)
    tab.session.leave()
    await tab.powerOn()
  },
  /** With no warning, so an open run's score goes. */
  killTab: (tab) => tab.powerOn(),
}

it("leaves all that was earned, of every kind", async () => {
  const keysSeen = new Set()
  const step = fc.tuple(
    fc.constantFrom(0, 0, 1),
    fc.constantFrom(...Object.keys(STEPS), "finish", "rewind"),
    fc.nat(90),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 40, size: "max" }), async (steps) => {
      let text = null
      const storage = { getItem: () => text, setItem: (_, value) => (text = value) }
      const model = newModel()
      const tabs = [new Tab(model, storage), new Tab(model, storage)]
      for (const tab of tabs) await tab.powerOn()
      for (const [tab, name, n] of steps) {
        await STEPS[name](tabs[tab], n)
        const records = new Saves(storage, expect.fail).read()
        expect(contentsOf(records), name).toEqual(expectedContents(model))
        for (const key of records.keys())
          keysSeen.add(
            key
              .replace(/(?<=.\/).*/, "mode")
              .replace(/hoard/, "game")
              .replace(/Hoard/, "Game"),
          )
      }
    }),
    { seed: 1, numRuns: 40 },
  )
  expect(keysSeen).toEqual(new Set(RECORD_KINDS.map(({ key }) => key)))
})
