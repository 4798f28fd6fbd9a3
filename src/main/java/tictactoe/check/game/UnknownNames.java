package tictactoe.check.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Trouble;
import tictactoe.core.Game;
import tictactoe.internal.Text;

/** Finds a misspelt name that some input ran into. That is a fault, whatever the input meant. */
final class UnknownNames {
  private static final List<String> ERRORS =
      List.of("NameError", "UnboundLocalError", "ReferenceError");

  private UnknownNames() {}

  /** The first in these runs, or null. */
  static @Nullable GameFault in(List<Run> runs) {
    for (Run run : runs) {
      for (int done = 1; done < run.screens().size(); done++) {
        Trouble trouble = run.screens().get(done).trouble();
        boolean isUnknown = ERRORS.contains(Text.split(trouble.message(), ':').get(0));
        if (isUnknown && trouble.isProgramsOwn() && typesOnlyNumbers(run) && startsCleanly(run)) {
          return GameFault.threw(trouble, run.proof(Game.classic(), List.of(), done));
        }
      }
    }
    return null;
  }

  private static boolean startsCleanly(Run run) {
    return run.screens().get(0).trouble().isProgramsOwn();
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
