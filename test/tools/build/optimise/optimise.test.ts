import { setImmediate } from "node:timers/promises"
import { afterEach, beforeAll, describe, expect, it } from "vitest"
import { withSourceLines } from "../../../../sim/errors/crash"
import type { Bytecode } from "../../../../tools/build/compile/compile"
import { bufferLiteral, readImage, Section } from "../../../../tools/build/optimise/image"
import { optimise } from "../../../../tools/build/optimise/optimise"
import { compilePlain as build } from "../../../support/plain-script"
import { runImage } from "../../../support/run-image"
import { randomProgram } from "./random-program"
import { SAMPLES } from "./samples"

const codeBytes = ({ symbols }: Bytecode) => symbols.functions.reduce((sum, { size }) => sum + size, 0)
const isTrace = (line: string) => /_F\d+ \(pc:/.test(line)

// Vitest gives up on a worker that does not answer for a minute, which a busy machine can reach here.
afterEach(() => setImmediate())

describe("the sample program", () => {
  let plain: Bytecode, optimised: Bytecode, plainLog: string[], log: string[]
  beforeAll(() => {
    plain = build(SAMPLES)
    optimised = optimise(plain)
    plainLog = runImage(plain.image)
    log = runImage(optimised.image)
  })

  it("logs the same, through to its settings service and its last error", () => {
    expect(plainLog).toContain('setting [1,"two"]')
    expect(log.filter((line) => !isTrace(line))).toEqual(plainLog.filter((line) => !isTrace(line)))
  })

  it("traces an error to its line and its caller's, though that line was inlined and moved", () => {
    const line = SAMPLES.split("\n").findIndex((text) => text.includes("fails here")) + 1
    const trace = log.find(isTrace)
    expect(withSourceLines(trace, optimised.symbols)).toContain(
      `at failsInside (src/main.ts:${line}), called from outer (src/main.ts:${line + 3})`,
    )
  })

  it("loses a method that nothing names, and what only it called", () => {
    const names = ({ symbols }: Bytecode) => symbols.functions.map(({ name }) => name)
    for (const name of ["neverNamed", "onlyForNeverNamed"]) {
      expect(names(plain)).toContain(name)
      expect(names(optimised)).not.toContain(name)
    }
  })

  it("keeps every global, with the busiest first", () => {
    const names = ({ symbols }: Bytecode) => symbols.globals.map(({ name }) => name)
    expect(names(optimised).toSorted()).toEqual(names(plain).toSorted())
    expect(names(plain).indexOf("busy")).toBeGreaterThan(247)
    expect(names(optimised)[0]).toBe("busy")
  })

  it("keeps a buffer in a slot while the bus sends it, safe from collection", () => {
    expect(
      readImage(optimised).routines.find(({ symbol }) => symbol.name === "transfer").slots,
    ).toBeGreaterThan(0)
  })

  it("keeps each buffer's bytes, those that two share once, and leaves its input alone", () => {
    const before = plain.image.slice()
    const image = Buffer.from(optimise(plain).image)
    const unit = readImage(optimised)
    const buffers = Array.from({ length: unit.sections[Section.Buffers].length / 8 }, (_, index) =>
      bufferLiteral(unit, index).toString("hex"),
    )
    expect(buffers).toEqual(expect.arrayContaining(["c0ffee0123", "c0ffee01"]))
    expect(image.indexOf("c0ffee01", 0, "hex")).toBe(image.lastIndexOf("c0ffee01", undefined, "hex"))
    expect(image.equals(optimised.image)).toBe(true)
    expect(plain.image).toEqual(before)
  })
})

it.each([1, 2])("random program %i does the same in three quarters of the space", (seed) => {
  const plain = build(randomProgram(seed, 50))
  const optimised = optimise(plain)
  const log = runImage(plain.image)
  expect(log.at(-1)).toBe("done")
  expect(runImage(optimised.image, { stressCollector: true })).toEqual(log)
  expect(codeBytes(optimised)).toBeLessThan(0.75 * codeBytes(plain))
})
