package tictactoe.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Fault;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.player.PlayerCheck;
import tictactoe.check.winner.RecordedAnswers;
import tictactoe.check.winner.WinnerCheck;
import tictactoe.core.Board;

/**
 * Checks a learner's function on every 3×3 board.
 *
 * <pre>{@code
 * WinnerReport report = new Checker().checkWinner(board -> MyGame.winner(board));
 * assertNull(report.mistake(), report.message());
 * }</pre>
 */
public final class Checker {
  private final char[] marks;
  private final boolean ties;

  /** For functions that take X, O and a space, and report ties. */
  public Checker() {
    this(new char[] {'X', 'O', ' '}, true);
  }

  private Checker(char[] marks, boolean ties) {
    this.marks = marks;
    this.ties = ties;
  }

  /** A checker like this one, whose boards hold these characters. */
  public Checker withMarks(char x, char o, char blank) {
    return new Checker(new char[] {x, o, blank}, ties);
  }

  /** A checker like this one, for a function that says only who won, if anyone. */
  public Checker withoutTies() {
    return new Checker(marks, false);
  }

  /** The 5,478 boards of games that X began: fewest marks first, then in ASCII order. */
  public static List<Board> boards() {
    return AllBoards.list();
  }

  /**
   * Gives the function each of {@link #boards} as nine cells, and marks its answers. If it fails,
   * it is also tried with other marks, to see whether it was written for those.
   *
   * @throws NullPointerException if the function is null
   */
  public WinnerReport checkWinner(Function<char[], ?> winner) {
    Objects.requireNonNull(winner, "winner");
    Driver driver = new LambdaDriver(LambdaDriver.WINNER, (cells, mark) -> winner.apply(cells));
    return reportOf((WinnerFindings) WinnerCheck.run(driver, options(CheckOptions.Task.WINNER)));
  }

  /**
   * Marks a program's output: one answer a line, in the order of {@link #boards}.
   *
   * @throws tictactoe.core.InputException {@code bad-answers} or {@code too-large}
   */
  public WinnerReport checkAnswers(String output) {
    return reportOf(RecordedAnswers.check(output, options(CheckOptions.Task.WINNER)));
  }

  /**
   * Tries every line of play against a player, which gets the cells and its own mark.
   *
   * @throws NullPointerException if the player is null
   */
  public PlayerReport checkPlayer(BiFunction<char[], Character, Integer> player) {
    Objects.requireNonNull(player, "player");
    Driver driver = new LambdaDriver(LambdaDriver.PLAYER, player);
    PlayerFindings found =
        (PlayerFindings) PlayerCheck.run(driver, options(CheckOptions.Task.PLAYER));
    return new PlayerReport(found.game(), found.illegalMove(), found.messageWithProof(false));
  }

  private CheckOptions options(CheckOptions.Task task) {
    Value given =
        Value.listOf(List.of(marks[0], marks[1], marks[2]), mark -> Value.of(mark.toString()));
    return CheckOptions.fitting(task)
        .withFit(false)
        .withConvention(null, CellValues.from(given), null, ties);
  }

  private static WinnerReport reportOf(WinnerFindings findings) {
    List<Failure> failures = new ArrayList<>();
    for (WinnerFindings.WrongAnswer wrong : findings.failures()) {
      failures.add(new Failure(wrong.board(), wrong.expected(), wrong.actual()));
    }
    Fault fault = findings.fault();
    Mistake mistake = fault == null ? null : Mistake.valueOf(fault.name());
    return new WinnerReport(
        findings.right(), AllBoards.COUNT, mistake, failures, findings.messageWithProof(false));
  }
}
