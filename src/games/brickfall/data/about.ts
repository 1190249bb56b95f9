export const ABOUT = {
  title: "Brickfall",
  modes: ["easy", "hard"],
  levels: 4,
  scenes: [
    { name: "play", mode: "easy" },
    { name: "play", mode: "hard", level: 2 },
    { name: "all balls, bullets and capsules", mode: "hard", level: 3, stage: 1 },
    { name: "chain explosion", mode: "hard", level: 2, stage: 2 },
    { name: "wall stepping down", mode: "hard", level: 3, stage: 3 },
    { name: "boss", mode: "hard", level: 4, stage: 4 },
  ],
}
