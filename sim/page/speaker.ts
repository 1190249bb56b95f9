// The buzzer, through Web Audio: one square wave, and each note replaces the last.
import type { Tone } from "../handheld/wiring"
import type { PageStorage } from "./storage"

const MUTED_KEY = "pocket-arcade/1/muted"
const FULL_GAIN = 0.09
/** Takes the edge off, as a small buzzer does. */
const CUTOFF_HZ = 5000
/** Fades this quickly, so that a note does not click. */
const FADE_SECONDS = 0.002
const START_MS = 500

export class Speaker {
  muted = false
  private voice?: { context: AudioContext; wave: OscillatorNode; level: GainNode }
  /** When the sound should have started by. */
  private dueAt = 0

  constructor(private storage?: PageStorage) {
    this.muted = storage?.getItem(MUTED_KEY) === "true"
    // A browser lets a page make sound only once it has been used.
    for (const type of ["keydown", "pointerdown", "pointerup"])
      addEventListener(type, () => this.wake(), true)
  }

  /** The browser has refused to start the sound. Some do not count a gamepad's press as using the page. */
  get isBlocked(): boolean {
    return !this.muted && this.voice?.context.state === "suspended" && performance.now() > this.dueAt
  }

  setMuted(muted: boolean): void {
    this.muted = muted
    this.voice?.level.gain.cancelScheduledValues(0).setValueAtTime(0, 0)
    try {
      this.storage?.setItem(MUTED_KEY, String(muted))
    } catch {
      // With storage full, the choice lasts for this visit.
    }
  }

  /** `speed` is the share of real time that the game runs at. */
  play({ hz, duty, ms }: Tone, speed: number): void {
    if (this.muted || this.voice?.context.state !== "running") return
    const { context, wave, level } = this.voice
    const now = context.currentTime
    wave.frequency.setValueAtTime(hz, now)
    // The strength of a pulse wave's fundamental, which is what the volume setting changes.
    const gain = FULL_GAIN * Math.sin(Math.PI * duty)
    level.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(gain, now, FADE_SECONDS)
      .setTargetAtTime(0, now + ms / 1000 / speed, FADE_SECONDS)
  }

  wake(): void {
    if (!this.voice) {
      const context = new AudioContext()
      const wave = new OscillatorNode(context, { type: "square" })
      const level = new GainNode(context, { gain: 0 })
      const filter = new BiquadFilterNode(context, { frequency: CUTOFF_HZ })
      wave.connect(filter).connect(level).connect(context.destination)
      wave.start()
      this.voice = { context, wave, level }
      this.dueAt = performance.now() + START_MS
    }
    if (this.voice.context.state !== "running") void this.voice.context.resume()
  }
}
