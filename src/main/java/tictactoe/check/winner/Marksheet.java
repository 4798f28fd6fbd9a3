package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.Situation;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.CellSets;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Convention;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Reply;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/** A trial of a winner function, marked. It may cover a sample of the boards, or all of them. */
@SuppressWarnings("EnumOrdinal") // Counts by result are in arrays, as a map is slow in a script.
final class Marksheet {
  /** What it costs in {@link #misfit} to tell no tie from an open game. */
  private static final double WITHOUT_TIES = 0.5;

  private static final int LINES = 8;
  private static final int ALL_LINES = (1 << LINES) - 1;

  final Trial trial;
  final Binding binding;
  final AnswerReading reading;
  final boolean ties;
  final List<MarkedAnswer> answers = new ArrayList<>();
  final List<MarkedAnswer> failures = new ArrayList<>();

  /** How badly the convention suits the function: the sum of each kind of board's failure rate. */
  final double misfit;

  private final int[] boardsByResult = new int[Result.values().length];
  private final int[] failuresByResult = new int[Result.values().length];
  private int winsNoticed;

  /** With {@code ties} null, ties are asked for if the function reports any. */
  Marksheet(Trial trial, AnswerReading reading, @Nullable Boolean ties) {
    this.trial = trial;
    this.reading = reading;
    binding = trial.binding;
    List<Claim> claims = new ArrayList<>();
    for (Reply reply : trial.differentReplies) {
      claims.add(reading.read(reply, binding.marks()));
    }
    this.ties = ties == null ? claims.contains(Claim.TIE) : ties;
    for (int i = 0; i < trial.situations.size(); i++) {
      Claim claim = claims.get(trial.kindAt(i));
      keepOneForEachBoard(mark(trial.situations.get(i), trial.replyAt(i), claim));
    }
    for (int i = 0; i < answers.size(); i++) {
      tally(answers.get(i));
    }
    misfit = misfitOf(failuresByResult);
  }

  /** Marks a trial by the reading that the options give, or else by the one that suits it best. */
  static Marksheet of(Trial trial, CheckOptions options) {
    Question asks = options.asks();
    if (!options.answers().isNothing()) {
      Question question = trial.binding.passes(Input.EITHER_MARK) ? Question.HAS_WON : asks;
      AnswerReading reading =
          AnswerReading.from(options.answers(), question == null ? Question.WINNER : question);
      return new Marksheet(trial, reading, options.ties());
    }
    Marksheet best = null;
    boolean onlyUsual = !options.fit() && asks == Question.WINNER;
    for (AnswerReading reading :
        onlyUsual ? List.<AnswerReading>of() : ReadingLearner.readings(trial)) {
      if (asks != Question.WINNER || reading.asks() == asks) {
        AnswerReading asked =
            asks == null ? reading : new AnswerReading(asks, reading.source(), reading.meanings());
        Marksheet sheet = new Marksheet(trial, asked, options.ties());
        if (best == null && sheet.passes()) {
          return sheet;
        }
        best = best == null || sheet.readsBetterThan(best) ? sheet : best;
      }
    }
    return best == null ? new Marksheet(trial, AnswerReading.USUAL, options.ties()) : best;
  }

  /** A function that mostly names the winner is held to that, or a wrong name would be hidden. */
  private boolean readsBetterThan(Marksheet other) {
    return namesTheWinner() == other.namesTheWinner() ? misfit < other.misfit : namesTheWinner();
  }

  private boolean namesTheWinner() {
    return reading.asks() == Question.WINNER && 4 * wins(failuresByResult) < wins(boardsByResult);
  }

  private MarkedAnswer mark(Situation at, Reply reply, Claim said) {
    Result result = at.position().result();
    boolean isOver = result != Result.OPEN;
    // Without ties, a full board may be called a tie or open; an unfinished one is never a tie.
    Claim claim = !ties && said == Claim.TIE && isOver ? Claim.OPEN : said;
    Result expected = !ties && result == Result.TIE ? Result.OPEN : result;
    // A function that clears the program's own board when the game ends is starting the next one.
    boolean changed = !reply.changed().isEmpty() && (!isOver || binding.passes(Input.BOARD));
    return new MarkedAnswer(at, reply, claim, expected, !isRight(claim, expected, at), changed);
  }

  private boolean isRight(Claim claim, Result expected, Situation at) {
    if (expected == Result.OPEN || expected == Result.TIE) {
      return claim == (expected == Result.OPEN ? Claim.OPEN : Claim.TIE);
    }
    Mark winner = at.position().winner();
    boolean askedAboutLoser = reading.asks() == Question.HAS_WON && at.mark() != winner;
    return claim == Claim.winFor(winner)
        || (askedAboutLoser ? claim.isNoWin() : claim == Claim.WON);
  }

  /** Keeps the first call that failed, and failing that the one about the winner. */
  private void keepOneForEachBoard(MarkedAnswer answer) {
    int last = answers.size() - 1;
    if (last < 0 || !answers.get(last).position().equals(answer.position())) {
      answers.add(answer);
    } else if (!answers.get(last).failed() && (answer.failed() || answer.claim().isAWin())) {
      answers.set(last, answer);
    }
  }

  private void tally(MarkedAnswer answer) {
    int result = answer.result().ordinal();
    boardsByResult[result]++;
    if (answer.failed()) {
      failuresByResult[result]++;
      failures.add(answer);
    }
    if (answer.claim().isAWin() && answer.isWon()) {
      int lines = answer.position().linesOf(answer.winner());
      if (Integer.bitCount(lines) == 1) {
        winsNoticed |= answer.winner() == Mark.X ? lines : lines << LINES;
      }
    }
  }

  private static int wins(int[] byResult) {
    return byResult[Result.X.ordinal()] + byResult[Result.O.ordinal()];
  }

  String function() {
    return binding.function();
  }

  boolean passes() {
    return failures.isEmpty();
  }

  /** The lines that it took for a win where they were the only one: X's eight, then O's. */
  int winsNoticed() {
    return winsNoticed;
  }

  boolean reportsATie() {
    for (MarkedAnswer answer : answers) {
      if (answer.claim() == Claim.TIE) {
        return true;
      }
    }
    return false;
  }

  boolean noticesBothSides() {
    return (winsNoticed & ALL_LINES) != 0 && winsNoticed >> LINES != 0;
  }

  /** How many of the lines it notices, for at least one side. */
  int linesNoticed() {
    return Integer.bitCount((winsNoticed | winsNoticed >> LINES) & ALL_LINES);
  }

  /** Whether it misses at most one line, for at least one side. */
  boolean noticesMostLines() {
    return linesNoticed() >= CellSets.LINES.size() - 1;
  }

  boolean isRightOnTies() {
    return failuresByResult[Result.TIE.ordinal()] == 0;
  }

  boolean isRightOnMostWins() {
    int wrong = 0;
    for (MarkedAnswer failure : failures) {
      wrong += failure.isWon() && failure.wrong() ? 1 : 0;
    }
    return 2 * wrong < wins(boardsByResult);
  }

  /** Whether the function was surely written to be called so. */
  boolean fitsClosely() {
    return noticesMostLines() && looksForWins() && failureRate() < 0.5;
  }

  /** Whether it reports wins in open or tied games, as a search or a heuristic does. */
  boolean seesWinsInUnwonGames() {
    for (MarkedAnswer failure : failures) {
      if (!failure.isWon() && isWild(failure)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it gives one answer for every finished game, won or tied. */
  boolean onlySaysGameOver() {
    int tiesCalledWon = 0;
    for (MarkedAnswer failure : failures) {
      tiesCalledWon += failure.claim() == Claim.WON && failure.result() == Result.TIE ? 1 : 0;
    }
    return tiesCalledWon == boardsByResult[Result.TIE.ordinal()];
  }

  /** Whether it is flawless, if taken to say only that the game is over. */
  boolean isRightAsGameOver() {
    return failures.size() == boardsByResult[Result.TIE.ordinal()] && onlySaysGameOver();
  }

  /** Whether it is plain that the function looks for wins, however badly. */
  boolean looksForWins() {
    int wild = 0;
    int crashes = 0;
    for (MarkedAnswer failure : failures) {
      crashes += failure.result() == Result.OPEN && !Replies.answered(failure.reply()) ? 1 : 0;
      boolean mayBeMisled =
          failure.position().linesOf(Mark.BLANK) != 0 || !Replies.answered(failure.reply());
      wild += !mayBeMisled && failure.result() == Result.OPEN && isWild(failure) ? 1 : 0;
    }
    return trial.firstStopped() == null
        && winsNoticed != 0
        && 4 * wild < boardsByResult[Result.OPEN.ordinal()]
        && (crashes < boardsByResult[Result.OPEN.ordinal()] || !reading.source().inEffects());
  }

  /** Whether a wrong answer on a board with no winner is more than a slip about ties. */
  private boolean isWild(MarkedAnswer failure) {
    if (failure.claim() == Claim.TIE) {
      return !noticesMostLines() && !AnswerWords.saysTie(reading.source().in(failure.reply()));
    }
    return failure.claim() != Claim.OPEN;
  }

  /** The misfit, without what it costs to leave out ties. */
  double failureRate() {
    return misfit - (ties ? 0 : WITHOUT_TIES);
  }

  /** The misfit, if boards with three blanks in a line are forgiven. */
  double misfitWithoutBlankLines() {
    int[] others = new int[failuresByResult.length];
    for (MarkedAnswer failure : failures) {
      others[failure.result().ordinal()] += failure.position().linesOf(Mark.BLANK) == 0 ? 1 : 0;
    }
    return misfitOf(others);
  }

  private double misfitOf(int[] failed) {
    double sum = ties ? 0 : WITHOUT_TIES;
    for (int result = 0; result < failed.length; result++) {
      sum += (double) failed[result] / Math.max(1, boardsByResult[result]);
    }
    return sum;
  }

  Convention convention() {
    return new Convention(
        binding.layout().shape(), binding.marks(), reading.asks(), ties, reading.toValue());
  }
}
