import type { Handheld } from "../../handheld/handheld"
import type { Frame } from "../../pictures/frame"
import { currentRun } from "../../program/inspect"
import { findGame } from "../../program/launch"
import type { Value } from "../../vm/globals"
import type { Simulator } from "../simulator"
import { byId, element, setText } from "../views/dom"
import { type View, whenChanged, whenTickChanged } from "../views/view"
import { drawFrameGraph, GRAPH_TICKS, partMs, PARTS } from "./frame-graph"

interface Gauge {
  name: string
  used: number
  capacity: number
  text: string
}

function bytesGauge(name: string, used: number, capacity: number): Gauge {
  return { name, used, capacity, text: `${used ? (used / 1024).toFixed(1) : "–"} / ${capacity / 1024} KB` }
}

function poolGauge(name: string, used: number, capacity: number): Gauge {
  return { name, used, capacity, text: `${used} / ${capacity}` }
}

/** The pools in a value, at any depth. `suffix` tells apart those in an array's items. */
function poolsIn(value: Value, name: string, suffix = ""): Gauge[] {
  if (typeof value !== "object" || value instanceof Uint8Array) return []
  if (Array.isArray(value)) {
    return value.flatMap((item, at) => poolsIn(item, name, value.length > 1 ? `${suffix} ${at + 1}` : suffix))
  }
  const { count, items } = value
  if (typeof count === "number" && Array.isArray(items))
    return [poolGauge(name + suffix, count, items.length)]
  return Object.entries(value).flatMap(([key, field]) => poolsIn(field, key, suffix))
}

export function poolGauges(handheld: Handheld): Gauge[] {
  const { globals, program } = handheld
  const run = currentRun(handheld)
  if (!run) return []
  const { arrayPools } = findGame(program, run.game)
  return program.states[run.game].variables.flatMap(({ name, slot }) => {
    if (slot === undefined) return []
    const declared = arrayPools.find(({ countedIn }) => countedIn === name)
    return declared
      ? [poolGauge(declared.name, globals.number(slot), declared.capacity)]
      : poolsIn(globals.read(slot), name)
  })
}

/** Whole frames shown in a second of the device's clock, over consecutive ticks. Nothing is left out. */
export function framesPerSecond(frames: Frame[]): number | undefined {
  if (frames.length < 2) return undefined
  // The last tick only marks where the one before it ends.
  const whole = frames.slice(0, -1).filter(({ complete }) => complete).length
  return (1000 * whole) / (frames.at(-1)!.startMs - frames[0].startMs)
}

function gaugeRow({ name, used, capacity, text }: Gauge): HTMLElement {
  const meter = element("meter", { max: capacity, value: used, "aria-label": name })
  return element("li", { "data-gauge": name }, element("span", {}, name), meter, element("span", {}, text))
}

export function profilerView(simulator: Simulator): View {
  const times = PARTS.map(({ name }) => element("dd", { "data-part": name }))
  byId("frame-parts").append(
    ...PARTS.map(({ name }, at) =>
      element("div", { style: `--part: var(--${name})` }, element("dt", {}, name), times[at]),
    ),
  )
  const showGauges = whenChanged((gauges: Gauge[]) => byId("gauges").replaceChildren(...gauges.map(gaugeRow)))

  const show = whenTickChanged(({ timeline, handheld, build }) => {
    const frames = Array.from({ length: GRAPH_TICKS }, (_, at) =>
      timeline.frameAt(timeline.tick + 1 - GRAPH_TICKS + at),
    )
    const frame = frames.at(-1)
    drawFrameGraph(byId("frame-graph"), frames)
    PARTS.forEach(({ phases }, at) => setText(times[at], partMs(frame, phases).toFixed(1)))
    const worstMs = Math.max(...frames.map((past) => past?.totalMs ?? 0))
    setText(byId("frame-total"), `${(frame?.totalMs ?? 0).toFixed(1)} ms, worst ${worstMs.toFixed(1)}`)
    const rate = framesPerSecond(frames.flatMap((past) => past ?? []))
    setText(byId("frame-rate"), rate?.toFixed(1) ?? "–")
    showGauges([
      bytesGauge("code", build.codeBytes, build.codeLimit),
      bytesGauge("heap", frame?.heapBytes ?? 0, build.program.firmware.heapBytes),
      ...poolGauges(handheld),
    ])
  })
  return () => show(simulator.session)
}
