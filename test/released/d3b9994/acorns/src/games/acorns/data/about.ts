export const ABOUT = { title: "Acorns", modes: ["classic"] }
