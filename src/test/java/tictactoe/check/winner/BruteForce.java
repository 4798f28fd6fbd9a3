package tictactoe.check.winner;

import static tictactoe.support.Oracle.CLASSIC;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Reply;
import tictactoe.check.findings.WinnerFindings;

/** What a function says on every board, when it is called and read as its own program does. */
final class BruteForce {
  private static final List<String> BOARDS = List.copyOf(CLASSIC.reachable('X'));
  private static final List<String> RESULTS = BOARDS.stream().map(CLASSIC::result).toList();
  private static final List<List<Integer>> LINES = CLASSIC.runs("X".repeat(9));

  /** {@code said} is X, O, won, tie, open, threw, or ? for what is no answer. */
  private record Answer(String cells, String result, String said, boolean isRight) {
    boolean isWon() {
      return result.length() == 1;
    }

    boolean saysWon() {
      return said.equals("won") || said.equals("X") || said.equals("O");
    }

    boolean has(char mark, List<Integer> some) {
      return some.stream().allMatch(cell -> cells.charAt(cell) == mark);
    }
  }

  private final Sample sample;
  private final List<Answer> answers = new ArrayList<>();

  BruteForce(Sample sample, Driver driver) {
    this.sample = sample;
    List<Character> sides = sample.takesMark() ? List.of('X', 'O') : List.of('X');
    List<Call> calls = new ArrayList<>();
    BOARDS.forEach(cells -> sides.forEach(side -> calls.add(sample.call().apply(cells, side))));
    List<Reply> replies = driver.call(calls, 20_000);
    for (int i = 0; i < calls.size(); i++) {
      String result = RESULTS.get(i / sides.size());
      boolean isAboutLoser =
          sample.takesMark() && !result.equals(sides.get(i % sides.size()).toString());
      String due = isAboutLoser || (result.equals("tie") && !sample.tellsTies()) ? "open" : result;
      String said = said(replies.get(i));
      boolean isRight = said.equals(due) || (said.equals("won") && due.length() == 1);
      if (!isRight || !isAboutLoser || result.length() > 1) {
        answers.add(new Answer(BOARDS.get(i / sides.size()), result, said, isRight));
      }
    }
  }

  private String said(Reply reply) {
    Map<String, String> meanings = sample.answers();
    return reply.ending() == Ending.RETURNED
        ? meanings.getOrDefault(reply.value().bare(), meanings.get("*"))
        : "threw";
  }

  boolean isRight() {
    return all(answer -> true, Answer::isRight);
  }

  /** Whether the function has the fault that was named, as docs/checking.md defines it. */
  boolean bearsOut(WinnerFindings findings) {
    List<Integer> cells = findings.cells();
    return switch (findings.fault()) {
      case THREW -> any(answer -> answer.said.equals("threw"));
      case NEVER_WINS -> !any(Answer::saysWon);
      case ONE_SIDED -> neverWins("X") != neverWins("O");
      case MISSED_LINE -> LINES.contains(cells) && (misses('X', cells) || misses('O', cells));
      case FALSE_LINE -> !LINES.contains(cells) && (winsOn('X', cells) || winsOn('O', cells));
      case TIE_BEFORE_WIN -> all(answer -> !answer.isRight, answer -> !answer.cells.contains("."));
      case MISSED_TIE -> any(answer -> answer.result.equals("tie") && answer.said.equals("open"));
      case EARLY_TIE -> any(answer -> answer.result.equals("open") && answer.said.equals("tie"));
      case BLANK_LINE -> LINES.stream().anyMatch(this::failsWhileBlank);
      case CONVENTION, CHANGED_BOARD -> false;
      case OTHER -> true;
    };
  }

  private boolean neverWins(String side) {
    return !any(answer -> answer.result.equals(side) && answer.isRight);
  }

  /** Whether it overlooks a line wherever that is the only one, unless a false line wins there. */
  private boolean misses(char side, List<Integer> line) {
    Predicate<Answer> onlyLine =
        answer -> LINES.stream().allMatch(each -> answer.has(side, each) == each.equals(line));
    boolean hasFalseLines = any(answer -> !answer.isWon() && answer.saysWon());
    return any(onlyLine.and(answer -> !answer.isRight && !answer.saysWon()))
        && (hasFalseLines || all(onlyLine, answer -> !answer.isRight));
  }

  /** Whether it sees a win on every open board where a side holds these cells. */
  private boolean winsOn(char side, List<Integer> cells) {
    Map<String, Boolean> winsByBoard = new HashMap<>();
    for (Answer answer : answers) {
      if (answer.result.equals("open") && answer.has(side, cells)) {
        winsByBoard.merge(answer.cells, answer.saysWon(), Boolean::logicalOr);
      }
    }
    return !winsByBoard.containsValue(false);
  }

  /** Whether some kind of board is wrong wherever this line is blank, and not wrong everywhere. */
  private boolean failsWhileBlank(List<Integer> line) {
    for (String kind : List.of("X", "O", "open")) {
      Predicate<Answer> ofKind = answer -> answer.result.equals(kind);
      Predicate<Answer> blank = ofKind.and(answer -> answer.has('.', line));
      if (any(blank) && all(blank, answer -> !answer.isRight) && any(ofKind.and(Answer::isRight))) {
        return true;
      }
    }
    return false;
  }

  private boolean any(Predicate<Answer> test) {
    return answers.stream().anyMatch(test);
  }

  private boolean all(Predicate<Answer> among, Predicate<Answer> test) {
    return answers.stream().filter(among).allMatch(test);
  }
}
