import { beforeEach, describe, expect, it } from "vitest"
import { nextNoteTick, playMusic, setMusicOn, stepMusic } from "../../src/engine/audio/music"
import { playingBank, playSound, setVolume, startSound, stepSound } from "../../src/engine/audio/sound"
import { MUSIC as BRICKFALL } from "../../src/games/brickfall/data/music"
import { MUSIC as CONVEYOR } from "../../src/games/conveyor/data/music"
import { MUSIC as HAYSTACK } from "../../src/games/haystack/data/music"
import { tune } from "../../src/pack/music"
import { Priority, soundBank } from "../../src/pack/sounds"
import { LAUNCHER_MUSIC } from "../../src/shell/data/music"

/** The loop's part in sound. Returns each note as its tick and its pitch in hertz. */
async function listen(music, ticks, eachTick = () => {}) {
  const heard = []
  let tick = 0
  startSound({ playTone: async (periodUs) => heard.push([tick, Math.round(1e6 / periodUs)]) })
  playMusic(music)
  for (; tick < ticks; tick++) {
    if (playingBank) await stepSound()
    if (tick >= nextNoteTick) await stepMusic(tick)
    eachTick(tick)
  }
  return heard
}

beforeEach(async () => {
  setVolume(4)
  setMusicOn(true)
  await listen(undefined, 60)
})

it("plays the phrases in order and loops, with rests silent", async () => {
  const heard = await listen(tune(10, "A4 - | A5:2", "A3:8", "A4 - | A5:2"), 161)
  expect(heard.join(" ")).toBe("0,440 20,880 40,220 120,440 140,880 160,440")
})

it("stores a repeated phrase once", () => {
  const phrase = "C5 D5 E5 F5 G5 A5"
  expect(tune(8, phrase, phrase).length - tune(8, phrase).length).toBe(2)
})

it("gives way to a sound, and comes back on the beat", async () => {
  const bank = soundBank([0, Priority.Tick, "A3:17"])
  const heard = await listen(tune(10, "A4 A5"), 51, (tick) => tick === 14 && playSound(bank, 0))
  expect(heard.map(([tick, hz]) => (hz === 220 ? "sound" : tick))).toEqual([0, 10, "sound", 40, 50])
})

it("stays under 50 notes a second with the quickest tune and sounds", async () => {
  const bank = soundBank([0, Priority.Tick, "A3:2"])
  for (let every = 1; every < 9; every++) {
    const heard = await listen(tune(4, "A4"), 600, (tick) => tick % every || playSound(bank, 0))
    expect(heard.length).toBeLessThan(500)
  }
})

it("is silent with the music off, or the sound", async () => {
  setMusicOn(false)
  expect(await listen(tune(4, "A4"), 20)).toEqual([])
  setMusicOn(true)
  setVolume(0)
  expect(await listen(tune(4, "A4"), 20)).toEqual([])
})

const CHROMATIC = [4, 5, 6].flatMap((octave) =>
  "C C# D D# E F F# G G# A A#".split(" ").map((name) => name + octave),
)
it.each([
  [[3, "A4"], /from 4 to 60 ticks, not 3/],
  [[8], /needs phrases/],
  [[8, "A4", " | "], /at least one note/],
  [[8, "A4 H4"], /"H4" is not a note/],
  [[8, "A4:9"], /"A4:9" .* 1 to 8 steps/],
  [[8, "A4:1.5"], /"A4:1.5"/],
  [[8, CHROMATIC.join(" ")], /holds 30 pitches/],
])("refuses %j", (args, message) => expect(() => tune(...args)).toThrow(message))

describe.each([
  ["the launcher", LAUNCHER_MUSIC, 16 * 8 * 14],
  ["Brickfall", BRICKFALL, 24 * 8 * 12],
  ["Conveyor", CONVEYOR, 20 * 12 * 9],
  ["Haystack", HAYSTACK, 26 * 6 * 12],
])("the theme of %s", (_, music, loopTicks) => {
  it("loops after its whole bars", async () => {
    const heard = await listen(music, 2 * loopTicks)
    const first = heard.filter(([tick]) => tick < loopTicks)
    expect(first.length).toBeGreaterThan(50)
    expect(heard.slice(first.length)).toEqual(first.map(([tick, hz]) => [tick + loopTicks, hz]))
  })
})
