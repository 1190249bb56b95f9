export * from "../../pack/pages"
export {
  coverPage,
  END_DETAILS_Y,
  END_SCORE_Y,
  endPage,
  frame,
  headline,
  type HelpLine,
  helpPages,
  list,
  PAPER,
  pausePage,
  runSummary,
} from "../../pack/pages"
