package tictactoe.check.winner;

import java.util.List;
import java.util.Map;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Layout;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.core.InputException;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Text;

/** Marks a program's output: one answer a line, in the order of all boards. */
public final class RecordedAnswers {
  public static final int MAX_LENGTH = 1_000_000;

  /**
   * Answers are ASCII, so UTF-16 that was read as UTF-8 or Latin-1 is mended by dropping its zero
   * bytes and what has become of its byte order mark.
   */
  private static final String ENCODING_DEBRIS = "\0\ufeff\ufffd\u00ff\u00fe";

  private RecordedAnswers() {}

  /**
   * Marks the output.
   *
   * @throws InputException {@code bad-answers}, with the line, or {@code too-large}
   */
  public static WinnerFindings check(String output, CheckOptions given) {
    CheckOptions options = given.withDefaults();
    if (output.length() > MAX_LENGTH) {
      throw InputException.tooLarge("error.outputTooLarge");
    }
    if (options.asks() == Question.HAS_WON) {
      throw InputException.badOption("error.hasWonOutput");
    }
    Marksheet sheet = Marksheet.of(trialOf(Text.split(clean(output), '\n'), options), options);
    WinnerAdvice advice = new WinnerAdvice(sheet, options);
    return (sheet.passes() ? advice : advice.withFault(Diagnosis.of(sheet), null))
        .findings(true, List.of());
  }

  private static Trial trialOf(List<String> lines, CheckOptions options) {
    int count = AllBoards.COUNT;
    int end = lines.get(lines.size() - 1).isEmpty() ? lines.size() - 1 : lines.size();
    while (end > count && lines.get(end - 1).trim().isEmpty()) {
      end--;
    }
    CellValues marks = options.marks() == null ? CellValues.USUAL : options.marks();
    Signature winner = new Signature(WinnerCheck.USUAL_NAME, List.of());
    Binding binding =
        new Binding(winner, List.of(Input.BOARD), Map.of(), Layout.FLAT, marks, List.of(), true);
    Trial trial = new Trial(binding, Situations.on(AllBoards.positions(), binding));
    boolean onlyUsualWords =
        !options.fit() && options.asks() == Question.WINNER && options.answers().isNothing();
    for (int i = 0; i < Math.min(end, count); i++) {
      Value answer = valueOf(lines.get(i).trim());
      if (onlyUsualWords && AnswerWords.usual(answer.word(), marks) == Claim.NONE) {
        throw new InputException(
            ErrorCodes.BAD_ANSWERS, "error.notAnAnswer", i + 1, Text.excerpt(lines.get(i)));
      }
      trial.add(Reply.returning(answer, List.of()));
    }
    if (end != count) {
      throw new InputException(ErrorCodes.BAD_ANSWERS, "error.answerCount", end, count);
    }
    return trial;
  }

  private static Value valueOf(String word) {
    boolean isNegative = word.startsWith("-");
    int size = Text.wholeNumber(isNegative ? word.substring(1) : word);
    return size < 0 ? Value.of(word) : Value.of(isNegative ? -size : size);
  }

  private static String clean(String output) {
    StringBuilder clean = new StringBuilder();
    char previous = ' ';
    for (int i = 0; i < output.length(); i++) {
      char c = output.charAt(i);
      if (ENCODING_DEBRIS.indexOf(c) < 0) {
        if (c != '\n' || previous != '\r') {
          clean.append(c == '\r' ? '\n' : c == '\u00a0' ? ' ' : c);
        }
        previous = c;
      }
    }
    return clean.toString();
  }
}
