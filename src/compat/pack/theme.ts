export * from "../../pack/theme"
export {
  BODY_BOTTOM,
  BODY_TOP,
  COVER_HEIGHT,
  COVER_LEFT,
  COVER_TOP,
  COVER_WIDTH,
  END_BOTTOM,
  END_TITLE_SCALE,
  END_TITLE_Y,
  END_TOP,
  HELP_PITCH,
  MARGIN,
  MENU_FONT,
  TITLE_Y,
} from "../../pack/theme"
