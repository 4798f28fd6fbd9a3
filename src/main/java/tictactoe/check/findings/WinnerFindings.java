package tictactoe.check.findings;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.convention.Convention;
import tictactoe.check.driver.Trouble;
import tictactoe.core.Board;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/**
 * How a winner function did on {@link AllBoards}.
 *
 * @param fault the likely cause of the first failure, or null if there is none
 * @param failures the boards that it got wrong, simplest first
 * @param comparison the right answer for the first failure beside the one given, or null
 * @param cells the line that is missed or the false one, to light on the first failure's board
 * @param passesUnder a convention under which a function that failed would pass, or null
 * @param trouble what it threw on the first failure's board
 */
public record WinnerFindings(
    @Nullable Fault fault,
    List<WrongAnswer> failures,
    Usage usage,
    Sentence headline,
    List<Sentence> advice,
    @Nullable Sentence comparison,
    List<Integer> cells,
    @Nullable Convention passesUnder,
    Trouble trouble)
    implements Findings {

  /**
   * A board that it got wrong.
   *
   * @param actual the code of the result given; else what was returned or thrown, as text
   */
  public record WrongAnswer(Board board, Result expected, String actual) {}

  /** The kinds of board that were checked. A function may pass with no answer for a tie. */
  public List<Result> kindsChecked() {
    List<Result> kinds = new ArrayList<>(List.of(Result.values()));
    if (passed() && !usage.convention().ties()) {
      kinds.remove(Result.TIE);
    }
    return kinds;
  }

  /** How many boards it got right. */
  public int right() {
    return AllBoards.COUNT - failures.size();
  }

  /** How many of the {@link AllBoards#count} boards of one kind it got right. */
  public int right(Result kind) {
    int right = AllBoards.count(kind);
    for (WrongAnswer failure : failures) {
      boolean isATie = failure.expected() == Result.OPEN && failure.board().isFull();
      right -= (isATie ? Result.TIE : failure.expected()) == kind ? 1 : 0;
    }
    return right;
  }

  @Override
  public @Nullable String mistake() {
    return fault == null ? null : fault.code();
  }

  @Override
  public String file() {
    return trouble.file();
  }

  @Override
  public int line() {
    return trouble.line();
  }

  @Override
  public List<Sentence> proof() {
    if (comparison == null) {
      return List.of();
    }
    List<Sentence> shares = new ArrayList<>();
    for (Result kind : Result.values()) {
      Object right = BoardSentences.number(right(kind));
      shares.add(Sentence.of("advice.share", right, BoardSentences.number(AllBoards.count(kind))));
    }
    return List.of(
        Sentence.of("advice.onBoard", failures.get(0).board(), comparison),
        Sentence.of("advice.byKind", shares.toArray()));
  }
}
