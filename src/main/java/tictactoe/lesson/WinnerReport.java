package tictactoe.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.AllBoards;
import tictactoe.core.Judge;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/**
 * How a learner's {@code winner()} did.
 *
 * @param passed how many boards it got right
 * @param total how many boards there are
 * @param mistake the likely cause of the first failure, or null if there is none
 * @param failures the boards that it got wrong, simplest first
 * @param message the result and the advice, in plain English
 */
public record WinnerReport(
    int passed, int total, @Nullable Mistake mistake, List<Failure> failures, String message) {

  /** A report whose message gives only the counts and the advice for the mistake. */
  public WinnerReport(int passed, int total, @Nullable Mistake mistake, List<Failure> failures) {
    this(passed, total, mistake, failures, message(passed, total, mistake));
  }

  private static String message(int passed, int total, @Nullable Mistake mistake) {
    Object right = BoardSentences.number(passed);
    Object all = BoardSentences.number(total);
    return mistake == null
        ? Sentence.of("check.allPass", right, all) + "."
        : Sentence.of("check.somePass", right, all)
            + ". "
            + Sentence.of("mistake." + mistake.code());
  }

  /** How many boards of one kind it got right: those that X has won, say, or the ties. */
  public int passed(Result kind) {
    int right = total(kind);
    for (Failure failure : failures) {
      right -= Judge.winner(failure.board()) == kind ? 1 : 0;
    }
    return right;
  }

  /** How many boards of one kind there are. */
  public int total(Result kind) {
    return AllBoards.count(kind);
  }

  /** The counts, the mistake and the simplest failing board, but not the thousands of others. */
  @Override
  public String toString() {
    String counts = passed + " of " + total + " boards pass";
    String cause = mistake == null ? "" : ": " + mistake.code();
    return counts + cause + (failures.isEmpty() ? "" : ", first on " + failures.get(0).board());
  }
}
