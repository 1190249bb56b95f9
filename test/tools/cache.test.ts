import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { afterEach, expect, onTestFinished, test, vi } from "vitest"
import { UserError } from "../../sim/errors/user-error"
import { cached } from "../../tools/cache"
import { userFolder } from "../support/command-line"

afterEach(() => vi.unstubAllEnvs())

const CONTENT = Buffer.alloc(20_000, "an image")

function emptyCache() {
  const folder = userFolder()
  vi.stubEnv("POCKET_ARCADE_CACHE", folder)
  const make = vi.fn(async () => CONTENT)
  const get = async (input = "source") =>
    expect(CONTENT.equals(await cached("test", [input], make))).toBe(true)
  return { folder, make, get }
}

test("an entry is made once for the same inputs", async () => {
  const { make, get } = emptyCache()
  await get()
  await get()
  expect(make).toHaveBeenCalledTimes(1)
  await get("other source")
  expect(make).toHaveBeenCalledTimes(2)
})

test.each([
  ["4 KB of zeros", (bytes) => (bytes.length > 8192 ? bytes.fill(0, 4096, 8192) : bytes)],
  ["its end cut off", (bytes) => bytes.subarray(0, 1000)],
])("an entry with %s is made again, and then kept", async (_, damage) => {
  const { folder, make, get } = emptyCache()
  await get()
  const files = readdirSync(folder, { recursive: true }).map((file) => join(folder, file))
  for (const file of files.filter((file) => statSync(file).isFile()))
    writeFileSync(file, damage(readFileSync(file)))
  await get()
  await get()
  expect(make).toHaveBeenCalledTimes(2)
})

test("past its limit it drops what was used longest ago, files and all", async () => {
  const { folder } = emptyCache()
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 })
  onTestFinished(() => void vi.useRealTimers())
  const made = []
  for (const input of "abcadaefab") {
    vi.advanceTimersByTime(1000)
    await cached("test", [input], async () => (made.push(input), Buffer.alloc(20_000, input)), 70_000)
  }
  expect(made.join("")).toBe("abcdefb")
  const files = readdirSync(folder, { recursive: true }).map((file) => statSync(join(folder, file)))
  expect(files.filter((file) => file.isFile())).toHaveLength(2 * 3)
})

test("a cache that cannot be written is reported before the slow work", async () => {
  const { folder, make, get } = emptyCache()
  writeFileSync(join(folder, "file"), "")
  vi.stubEnv("POCKET_ARCADE_CACHE", join(folder, "file"))
  await expect(get()).rejects.toThrow(/cannot use the cache .*not a directory; set POCKET_ARCADE_CACHE/)
  await expect(get()).rejects.toThrow(UserError)
  expect(make).not.toHaveBeenCalled()
})
