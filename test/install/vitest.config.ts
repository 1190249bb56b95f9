import { defineConfig } from "vitest/config"

export default defineConfig({
  test: {
    include: ["test/install/*.install.ts"],
    reporters: ["verbose"],
    // Each install fetches the dependencies, and starts with an empty cache.
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
})
