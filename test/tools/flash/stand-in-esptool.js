#!/usr/bin/env node
// Stands in for esptool. The "port" is a file that holds the chip's flash, and PORT.json says how it behaves.
// Its failures are worded as esptool 5.1's are.
import { readFileSync, writeFileSync } from "node:fs"
import { parseArgs } from "node:util"

const text = { type: "string" }
const { values, positionals } = parseArgs({
  options: { chip: text, port: text, baud: text, after: text },
  allowPositionals: true,
})
const [command, ...args] = positionals

function fail(message) {
  console.error(`\x1b[1;31m\nA fatal error occurred: ${message}\x1b[0m`)
  process.exit(2)
}

if (command === "version") {
  console.log(`esptool v${process.env.STAND_IN_VERSION ?? "5.1.0"}`)
} else {
  const { chip, topBaud = Infinity, failure } = JSON.parse(readFileSync(`${values.port}.json`, "utf8"))
  if (failure) fail(failure)
  if (chip.replace("-", "").toLowerCase() !== values.chip) {
    fail(`This chip is ${chip}, not ${values.chip.toUpperCase()}. Wrong chip argument?`)
  }
  console.log(`Changing baud rate to ${values.baud}...`)
  if (Number(values.baud) > topBaud)
    fail("Invalid head of packet (0xE0): Possible serial noise or corruption.")

  const flash = readFileSync(values.port)
  if (command === "read_flash") {
    const [address, size] = args.map(Number)
    writeFileSync(args[2], flash.subarray(address, address + size))
  } else if (command === "write_flash") {
    for (let i = 0; i < args.length; i += 2) flash.set(readFileSync(args[i + 1]), Number(args[i]))
    writeFileSync(values.port, flash)
  } else fail(`no such command ${command}`)
}
