// From the title to the start of a run, and the page that ends one.
import {
  BACK,
  Button,
  choose,
  highestLevel,
  menu,
  newRun,
  nextPress,
  openPage,
  paintScene,
  paintSprite,
  playSound,
  showHelp,
  showNumber,
  showSettings,
  stepIndex,
} from "pocket-arcade"
import { FIGURE } from "./data/art"
import {
  CAST_PAGE,
  CAST_TAGS,
  DRAW_PAGE,
  FINAL_LEVEL_FIELD,
  FINAL_LEVEL_LABEL,
  FINAL_SCORE_FIELD,
  GAME_OVER_PAGE,
  HELP,
  LEFT_FINAL_FIELD,
  LEFT_WINS_FIELD,
  LEVEL_PAGE,
  MODE_PAGES,
  PLAYERS_PAGE,
  PORTRAIT_LEFT,
  PORTRAIT_RIGHT,
  PORTRAIT_TOP,
  RIGHT_FINAL_FIELD,
  RIGHT_WINS_FIELD,
  START_LEVEL_FIELD,
  TIME_UP_TITLE,
  TITLE_PAGE,
  WINNER_NUMBERS,
  WON_ON_LIVES,
  WON_PAGE,
} from "./data/pages"
import { SOUNDS, TITLE_TUNE } from "./data/sounds"
import { castOption, farmers, level, lives, mode, score, target, winner } from "./rules/run"
import { CHARACTERS, Mode } from "./rules/constants"

/** The questions before a run, in order. */
enum Question {
  Title,
  Players,
  Mode,
  FirstFarmer,
  SecondFarmer,
  Level,
  None,
}

enum TitleChoice {
  Start,
  Settings,
}

const MAX_WINS = 99

/** Indexed by `Question`. They are kept, so that the next game is a few presses of A away. */
const answers = Buffer.alloc(Question.None)
/** Each player's wins in Versus, since the game was opened. */
const wins = Buffer.alloc(2)

export async function setUp(): Promise<number> {
  wins[0] = wins[1] = 0
  playSound(SOUNDS, TITLE_TUNE)
  let way = 1
  for (let question = Question.Title; question < Question.None; question += way) {
    if (question < Question.Title) return BACK
    const skipped =
      question === Question.SecondFarmer
        ? !answers[Question.Players]
        : question === Question.Level && (answers[Question.Mode] || highestLevel() === 1)
    const answer = skipped ? 0 : await ask(question)
    if (!skipped) way = answer === BACK ? -1 : 1
    if (answer !== BACK) answers[question] = answer
  }
  const option = castOption(answers[Question.FirstFarmer], answers[Question.SecondFarmer])
  const chosenMode = 2 * answers[Question.Players] + answers[Question.Mode]
  return newRun(chosenMode, answers[Question.Level] + 1, option)
}

async function ask(question: Question): Promise<number> {
  if (question === Question.Title) return await showTitle()
  if (question === Question.Level) return await chooseLevel()
  let first = answers[question]
  if (question === Question.Players) return await menu(PLAYERS_PAGE, first)
  if (question === Question.Mode) return await menu(MODE_PAGES[answers[Question.Players]], first)
  openPage(CAST_PAGE)
  if (answers[Question.Players]) paintScene(CAST_TAGS[question - Question.FirstFarmer])
  if (question === Question.SecondFarmer && first === answers[Question.FirstFarmer])
    first = (first + 1) % CHARACTERS
  return await choose(first)
}

async function showTitle(): Promise<number> {
  for (let choice = TitleChoice.Start; ;) {
    openPage(TITLE_PAGE)
    choice = await choose(choice)
    if (choice <= TitleChoice.Start) return choice
    if (choice === TitleChoice.Settings) await showSettings()
    else await showHelp(HELP)
  }
}

/** Returns the level less one. */
async function chooseLevel(): Promise<number> {
  openPage(LEVEL_PAGE)
  for (let index = highestLevel() - 1; ; index = stepIndex(index, highestLevel())) {
    showNumber(START_LEVEL_FIELD, index + 1)
    const press = await nextPress()
    if (press & Button.A) return index
    if (press & Button.B) return BACK
  }
}

export function showEnd(): void {
  if (mode !== Mode.Versus) {
    openPage(GAME_OVER_PAGE)
    showNumber(FINAL_SCORE_FIELD, score)
    if (mode === Mode.Rush && lives) paintScene(TIME_UP_TITLE)
    if (!target) return
    paintScene(FINAL_LEVEL_LABEL)
    showNumber(FINAL_LEVEL_FIELD, level)
    return
  }
  const best = winner()
  openPage(best < 0 ? DRAW_PAGE : WON_PAGE)
  if (best >= 0) {
    paintScene(WINNER_NUMBERS[best])
    if (farmers[0].score === farmers[1].score) paintScene(WON_ON_LIVES)
    if (wins[best] < MAX_WINS) wins[best]++
  }
  showNumber(LEFT_FINAL_FIELD, farmers[0].score)
  showNumber(RIGHT_FINAL_FIELD, farmers[1].score)
  showNumber(LEFT_WINS_FIELD, wins[0])
  showNumber(RIGHT_WINS_FIELD, wins[1])
  paintSprite(FIGURE + farmers[0].character, PORTRAIT_LEFT, PORTRAIT_TOP)
  paintSprite(FIGURE + farmers[1].character, PORTRAIT_RIGHT, PORTRAIT_TOP)
}
