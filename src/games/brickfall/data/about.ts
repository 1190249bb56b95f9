import { Action, REVISION } from "../rules/constants"

export const ABOUT = {
  title: "Brickfall",
  modes: ["easy", "hard", "tour"],
  levels: 4,
  levelsByMode: { tour: 24 },
  revision: REVISION,
  state: {
    // The two numbers are constants that revision 1 hashes.
    1: `aimlessTicks balls capsSideways leadBallReturned serveSpeed
      bombX bombY bossHealth bossX flinchTicks roamX shieldDue ticksToBomb
      bullets reloadTicks capsules paddleHalf paddleSize paddleX steeredTicks
      nextPowerEnd powerClock powerEnds stacks
      breakTicks level lives mode seconds secondsBeforeFall stoppedFor ticks score 144 25
      blastCell bricksLeft cells fuses fusesLit rainbowStrength strikeVx strikeVy struck wallBottom wallTop`,
    2: "givesHelp idleSeconds helpTarget world current combo boss bombVx fuseEvent dropOneIn",
    3: "bossWaitsForServe",
  },
  actionNames: [[Action.Launch, "Launch"]],
  scenes: [
    { name: "play", mode: "easy" },
    { name: "play", mode: "hard", level: 2 },
    { name: "all balls, bullets and capsules", mode: "hard", level: 3, stage: 1 },
    { name: "chain explosion", mode: "hard", level: 2, stage: 2 },
    { name: "wall stepping down", mode: "hard", level: 3, stage: 3 },
    { name: "boss", mode: "hard", level: 4, stage: 4 },
    { name: "all balls, bullets and capsules in the current", mode: "tour", level: 11, stage: 1 },
    { name: "boss", mode: "tour", level: 24, stage: 4 },
    { name: "play", mode: "tour", level: 8 },
  ],
}
