import { startSound } from "../audio/sound"
import { Devices } from "../platform/devices"
import { partitionHeap } from "../platform/heap"
import { startInput } from "../platform/input"
import { startPanel } from "./upkeep"

/** An emulator finds the VM's globals in RAM by this value. */
export let landmark = 0

export async function startEngine(devices: Devices): Promise<void> {
  landmark = 0x1a2d3a2c
  startInput(devices.readButtons)
  startSound(devices)
  partitionHeap(devices.hasSmallHeap)
  await startPanel(devices.panel)
}
