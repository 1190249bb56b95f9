import { defineConfig } from "vitest/config"
import base from "../../vitest.config"

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["test/pico/**/*.pico.ts"],
    globalSetup: ["test/pico/check-files.ts"],
    reporters: ["verbose"],
    // An emulated second takes about a second.
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
})
