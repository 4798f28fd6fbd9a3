package tictactoe.check.game;

import java.util.List;
import tictactoe.check.driver.Trouble;
import tictactoe.check.findings.Findings;
import tictactoe.internal.Sentence;

/**
 * Says why no move could be made: the program's own fault, or what the referee could not do.
 *
 * @param start the run with no action
 */
record NoMove(Runner runner, Run start, Typing typing, Clues clues) {
  Findings explain() {
    for (Run run : runner.runs()) {
      if (!run.last().trouble().isProgramsOwn()) {
        return Referee.lacks(run.last().trouble());
      }
    }
    if (clues.readsArguments() && !start.waits()) {
      return Referee.notPlayed(Sentence.of("referee.needsArguments"));
    }
    GameFault fault = FirstMoveErrors.beforeAnyMove(runner, start, typing.triedAt());
    if (fault != null) {
      return failedAtOnce(fault);
    }
    GameFault ofAClick = FirstMoveErrors.ofAClick(runner);
    return ofAClick == null ? Referee.notPlayed(whatWasSeen()) : afterAFailedClick(ofAClick);
  }

  private Sentence whatWasSeen() {
    if (start.last().ending().wasStopped()) {
      return Sentence.of("referee.neverAsks");
    } else if (!start.waits()) {
      return Sentence.of("referee.takesNoMoves");
    }
    for (Run run : runner.runs()) {
      if (!run.last().cells().isEmpty() || typing.showsABoard(run)) {
        return Sentence.of("referee.noMove");
      }
    }
    Trouble trouble = start.last().trouble();
    return trouble.happened()
        ? Sentence.of("referee.noBoardAndAnError", trouble.sentence())
        : Sentence.of("referee.noBoard");
  }

  /** Where there is more to press, an error may only come of clicking a cell too soon. */
  private Findings afterAFailedClick(GameFault fault) {
    return fault.trouble().happened() && !start.last().controls().isEmpty()
        ? Referee.notPlayed(Sentence.of("referee.clickThrew", fault.trouble().sentence()))
        : failedAtOnce(fault);
  }

  private Findings failedAtOnce(GameFault fault) {
    if (clues.searches() && fault.mayBeASlowSearch()) {
      return Referee.notPlayed(Sentence.of("referee.tooSlow"));
    }
    return new GameFindings(
        fault, 0, 1, List.of(), List.of(), new GameFindings.Opponents(false, false));
  }
}
