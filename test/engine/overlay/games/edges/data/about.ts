export const ABOUT = { title: "Edges", modes: ["rules", "view"] }
