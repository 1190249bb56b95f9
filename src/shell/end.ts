// The end of a run: its score, its end page, and saving, for which there is now time.
import { paintScene } from "../engine/graphics/scene"
import { DEAF_TICKS, EndChoice, RunEnd } from "./choices"
import { RECORD_FOOTER } from "./data/pages"
import { SCORES } from "./data/record-kinds"
import { RECORD_NOTES } from "./data/scores"
import { resumeNotices } from "./medal-notice"
import { choiceAt, choose, wait, waitForRest } from "./menu"
import { closeRun, eligibleForHighScore } from "./play"
import { releaseRecords, saveChanges } from "./records"
import { NO_ROW } from "./score-table"
import { enterInitials, showScores } from "./scores"
import { addScore } from "./standings"

/**
 * Records the score however the run ended, runs the game's end page if it has opened one, and returns whether
 * the player wants another run.
 */
export async function endRun(end: RunEnd, table: number, score: number): Promise<boolean> {
  let again = end === RunEnd.Restart
  if (end === RunEnd.Finished) await wait(1)
  const row = eligibleForHighScore ? await addScore(table, score) : NO_ROW
  closeRun()
  await saveChanges()
  if (end === RunEnd.Finished) {
    resumeNotices()
    if (row !== NO_ROW) {
      paintScene(RECORD_NOTES[row])
      if (choiceAt(0) !== EndChoice.Rematch) paintScene(RECORD_FOOTER)
    }
    await waitForRest(DEAF_TICKS - 1)
    const choice = await choose(0)
    again = choice === EndChoice.Again || choice === EndChoice.Rematch
    if (row !== NO_ROW && choice !== EndChoice.Rematch) {
      await enterInitials(table, row)
      await showScores(table, row)
    }
  }
  releaseRecords(SCORES)
  return again
}
