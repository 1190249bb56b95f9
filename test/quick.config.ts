// `npm test`: all but the slow tests.
import { defineConfig } from "vitest/config"
import base from "../vitest.config"
import { SLOW } from "./slow.config"

export default defineConfig({ ...base, test: { ...base.test, exclude: SLOW } })
