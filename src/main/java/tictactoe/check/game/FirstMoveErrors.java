package tictactoe.check.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Trouble;
import tictactoe.core.Game;
import tictactoe.internal.Text;

/**
 * Finds the error or the endless loop that keeps a program from taking any move. No mark has been
 * seen to land, so the error must be one that the wrong kind of input cannot explain.
 */
final class FirstMoveErrors {
  /** What errors say of an unknown name, a call that its function cannot take, or closed input. */
  private static final List<String> IN_THE_SOURCE =
      List.of(
          "NameError:",
          "UnboundLocalError:",
          "ReferenceError:",
          " positional argument",
          "after that was closed");

  private FirstMoveErrors() {}

  /**
   * The error at the start or after what was typed, or null if there is no such error.
   *
   * @param openings the runs at which moves were typed in vain
   */
  static @Nullable GameFault beforeAnyMove(Runner runner, Run start, List<Run> openings) {
    // A page outlives an error, and may be left with cells that do nothing.
    Screen first = start.last();
    if (first.ending() == Ending.THREW
        || (first.trouble().happened() && !first.cells().isEmpty())) {
      return faultOf(start, 0);
    }
    for (Run run : runner.runs()) {
      for (int done = 1; done < run.screens().size(); done++) {
        if (isInTheSource(run, done)) {
          return faultOf(run, done);
        }
      }
    }
    for (Run opening : openings) {
      GameFault fault = hangAtAMoveThatItAskedFor(runner, opening);
      if (fault != null) {
        return fault;
      }
      for (MoveFormat format : MoveFormat.all(List.of(), Clues.NONE)) {
        Run run = runner.isWornOut() ? null : ifEachMoveThrows(runner, opening, format);
        if (run != null) {
          return faultOf(run, run.script().actions().size());
        }
      }
    }
    return null;
  }

  /** A program that shows a board and asks for 1 to 9 has no excuse for hanging on a 5. */
  private static @Nullable GameFault hangAtAMoveThatItAskedFor(Runner runner, Run opening) {
    List<String> numbers = Lines.tokens(Lines.prompt(opening.last()));
    int done = opening.script().actions().size() + 1;
    if (!numbers.containsAll(List.of("1", "9"))) {
      return null;
    }
    Run run = runner.run(opening.script().then(MoveFormat.typing("5\n")));
    Ending ending = run.screens().get(Math.min(done, run.screens().size() - 1)).ending();
    return ending.wasStopped()
        ? GameFault.stopped(ending, run.proof(Game.classic(), List.of(), done))
        : null;
  }

  /** The fault of the first click on a cell that threw or never ended, or null if none did. */
  static @Nullable GameFault ofAClick(Runner runner) {
    for (Run run : runner.runs()) {
      List<Action> actions = run.script().actions();
      for (int done = 1; done < run.screens().size(); done++) {
        Screen screen = run.screens().get(done);
        if (actions.get(done - 1) instanceof Action.ClickCell) {
          if (screen.ending().wasStopped()) {
            return GameFault.stopped(screen.ending(), run.proof(Game.classic(), List.of(), done));
          } else if (screen.trouble().happened() && marksNothing(run)) {
            return faultOf(run, done);
          }
        }
      }
    }
    return null;
  }

  private static boolean marksNothing(Run run) {
    return run.last().cells().equals(run.screens().get(0).cells());
  }

  /**
   * The run of a first move, if the program turns down a move off the board and asks again, and
   * throws at one place for each of the nine that are on it. Otherwise null.
   */
  private static @Nullable Run ifEachMoveThrows(Runner runner, Run opening, MoveFormat format) {
    Run first = after(runner, opening, format.moves().get(0));
    Trouble trouble = first.last().trouble();
    for (String move : format.moves()) {
      Run run = after(runner, opening, move);
      Trouble other = run.last().trouble();
      boolean throwsThere =
          run.last().ending() == Ending.THREW
              && run.screens().size() > run.script().actions().size()
              && other.isProgramsOwn()
              && other.line() == trouble.line();
      if (!throwsThere) {
        return null;
      }
    }
    return after(runner, opening, format.offTheBoard()).waits() ? first : null;
  }

  private static Run after(Runner runner, Run opening, String typed) {
    return runner.run(opening.script().then(MoveFormat.typing(typed)));
  }

  private static GameFault faultOf(Run run, int done) {
    Trouble trouble = run.screens().get(done).trouble();
    return GameFault.threw(trouble, run.proof(Game.classic(), List.of(), done));
  }

  /** A variable may also be left unset by an answer that the question did not offer. */
  private static boolean isInTheSource(Run run, int done) {
    Trouble trouble = run.screens().get(done).trouble();
    for (String words : IN_THE_SOURCE) {
      if (trouble.message().contains(words)) {
        return trouble.isProgramsOwn() && typesOnlyNumbers(run) && !answersWithNoMark(run, done);
      }
    }
    return false;
  }

  private static boolean answersWithNoMark(Run run, int done) {
    for (Screen asked : run.screens().subList(0, done)) {
      if (Answers.offersTheMarks(Lines.prompt(asked))) {
        return true;
      }
    }
    return false;
  }

  /** A program that evaluates what is typed would take a word for a name. */
  private static boolean typesOnlyNumbers(Run run) {
    for (Action action : run.script().actions()) {
      for (String token : Lines.tokens(action instanceof Action.Type type ? type.line() : "")) {
        if (Text.wholeNumber(token) < 0) {
          return false;
        }
      }
    }
    return true;
  }
}
