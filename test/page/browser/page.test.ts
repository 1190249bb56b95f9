// These suites share one build of the site, one server and one browser.
import { describe } from "vitest"
import { describeInBrowser } from "../support/browser"
import { serveSite } from "../support/site"
import { gamepads } from "./suites/gamepads"
import { instruments } from "./suites/instruments"
import { phone } from "./suites/phone"
import { playing } from "./suites/playing"
import { presses } from "./suites/presses"
import { scores } from "./suites/scores"

describeInBrowser("the page", () => {
  const site = serveSite()
  for (const suite of [playing, presses, scores, gamepads, instruments, phone])
    describe(suite.name, () => suite(site))
})
