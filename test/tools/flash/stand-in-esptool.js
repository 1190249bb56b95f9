#!/usr/bin/env node
// Stands in for esptool. The "port" is a file that holds the chip's flash, and PORT.json says how it behaves.
// Its failures are worded as esptool 5.1's are.
import { readFileSync, writeFileSync } from "node:fs"
import { parseArgs } from "node:util"

const text = { type: "string" }
const { values, positionals } = parseArgs({
  options: { chip: text, port: text, baud: text, before: text, after: text, "connect-attempts": text },
  allowPositionals: true,
})
const [command, ...args] = positionals

function fail(message) {
  console.error(`\x1b[1;31m\nA fatal error occurred: ${message}\x1b[0m`)
  process.exit(2)
}

const version = process.env.STAND_IN_VERSION ?? "5.1.0"
const spelt = (word) => (parseInt(version) < 5 ? word.replace("-", "_") : word)

if (command === "version") {
  console.log(`esptool v${version}`)
} else {
  const behaviour = JSON.parse(readFileSync(`${values.port}.json`, "utf8"))
  const {
    chip,
    revision = "v3.1",
    mac = "24:0a:c4:00:00:01",
    topBaud = Infinity,
    failure,
    diesAfterBytes,
  } = behaviour
  if (failure) fail(failure)
  for (const mode of [values.before, values.after])
    if (mode && mode !== spelt("no-reset")) fail(`no mode ${mode}`)
  // Some boards reach the bootloader only with BOOT held, and some leave it when the port is opened again.
  if (values.before ? behaviour.leavesBootloader : behaviour.bootLetGo && command === spelt("write-flash"))
    fail(`Failed to connect to ${chip}: No serial data received.`)
  if (chip.replace("-", "").toLowerCase() !== values.chip) {
    fail(`This chip is ${chip}, not ${values.chip.toUpperCase()}. Wrong chip argument?`)
  }
  console.log(`Chip type:          ${chip} (revision ${revision})`)
  console.log(`MAC:                ${mac}`)
  console.log(`Changing baud rate to ${values.baud}...`)
  if (Number(values.baud) > topBaud)
    fail("Invalid head of packet (0xE0): Possible serial noise or corruption.")

  const flash = readFileSync(values.port)
  if (command === spelt("read-flash")) {
    const [address, size] = args.map(Number)
    writeFileSync(args[2], flash.subarray(address, address + size))
  } else if (command === spelt("write-flash")) {
    flash.set(readFileSync(args[1]), Number(args[0]))
    // The chip erases 64 KB at a time, ahead of the writing.
    const [address, store] = [Number(args[2]), readFileSync(args[3]).subarray(0, diesAfterBytes)]
    flash.fill(0xff, address, address + Math.min((store.length | 0xffff) + 1, 256 << 10)).set(store, address)
    writeFileSync(values.port, flash)
    if (diesAfterBytes !== undefined) fail("The chip stopped responding.")
  } else fail(`no such command ${command}`)
}
