import type { Command } from "commander"

export function addNewCommand(cli: Command): void {
  cli
    .command("new")
    .description("make a folder with a small game of your own, ready to change")
    .argument("<name>", "the folder, whose name is also the game's: small letters, digits and dashes")
    .option(
      "--example <name>",
      "start from a copy of lamplight (an adventure), moonhop (a platform game) or sunspot (a shooter)",
      (name) => name.toLowerCase(),
    )
    .action(async (folder: string, { example }: { example?: string }) => {
      const { createProject } = await import("../new/project")
      const game = createProject(folder, example)
      console.log(`Made ${folder}. The game is in src/games/${game}. Next, in that folder:
  npm install
  npm start`)
    })
}

export function addTypesCommand(cli: Command): void {
  cli
    .command("types")
    .description("write DeviceScript's types into the project, for editors and the type checker")
    .action(async () => {
      const { writeDeviceTypes } = await import("../build/toolchain/device-types")
      const { projectRoots } = await import("../manifest")
      writeDeviceTypes(projectRoots().at(-1)!)
    })
}
