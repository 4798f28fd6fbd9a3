package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Replies;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.convention.CellSets;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Convention;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Fault;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.Usage;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.findings.WinnerFindings.WrongAnswer;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.internal.BoardSentences;

/** Puts a sheet of all boards, and its diagnosis, into words. */
final class WinnerAdvice {
  /** As many as a function sees that gives up after its first row, column and diagonals. */
  private static final int FEW_LINES = 4;

  private final Marksheet sheet;
  private final CheckOptions options;
  private final List<Sentence> advice = new ArrayList<>();
  private @Nullable Diagnosis diagnosis;
  private @Nullable Convention passesUnder;

  WinnerAdvice(Marksheet sheet, CheckOptions options) {
    this.sheet = sheet;
    this.options = options;
  }

  /** {@code other} is the function's sheet under a convention that suits it better, if any. */
  WinnerAdvice withFault(Diagnosis found, @Nullable Marksheet other) {
    diagnosis = found;
    Fault fault = found.fault();
    if (other != null && !other.passes()) {
      advice.add(Sentence.of("advice.meantFor", other.binding.describe()));
    } else {
      advice.add(Sentence.of(keyOfMainAdvice(fault)));
    }
    addDetails(found);
    if (other != null && other.passes()) {
      passesUnder = other.convention();
      if (fault == Fault.BLANK_LINE && other.binding.marks().isNumbered()) {
        advice.add(Sentence.of("advice.ifNumbered"));
      } else if (fault != Fault.MISSED_TIE) {
        advice.add(Sentence.of("advice.wouldPass", howUsed(other)));
      }
    } else if (sheet.winsNoticed() == 0 && !sheet.binding.showsItsBoard() && options.fit()) {
      if (!Replies.explainsItself(first().reply())) {
        advice.add(Sentence.of("advice.tried"));
      }
    }
    return this;
  }

  private MarkedAnswer first() {
    return sheet.failures.get(0);
  }

  private String keyOfMainAdvice(Fault fault) {
    MarkedAnswer first = first();
    if (fault != Fault.OTHER) {
      return "mistake." + fault.code();
    } else if (Replies.isPromise(first.reply())) {
      return "advice.async";
    } else if (first.reply().ending() == Ending.EXITED && !first.isWon()) {
      return "advice.exits";
    } else if (first.result() == Result.TIE && sheet.onlySaysGameOver()) {
      return "advice.gameOver";
    } else if (first.claim() == Claim.NONE) {
      return sheet.reading.meanings().isEmpty() ? "check.noAnswer" : "advice.unsteady";
    }
    boolean namesTheLoser =
        first.isWon() && first.claim() == Claim.winFor(first.winner().opponent());
    return namesTheLoser ? "advice.namesTheLoser" : "mistake.other";
  }

  private void addDetails(Diagnosis found) {
    boolean missesALine = found.fault() == Fault.MISSED_LINE;
    if (found.cells() != 0) {
      String cells = sheet.binding.layout().namesOf(CellSets.toList(found.cells()));
      advice.add(Sentence.of(missesALine ? "advice.missed" : "advice.false", cells));
    }
    if (missesALine && sheet.linesNoticed() <= FEW_LINES) {
      advice.add(Sentence.of("advice.fewLines", sheet.linesNoticed()));
    }
    if (found.side() != null) {
      advice.add(Sentence.of("advice.onlyFor", found.side()));
    }
    if (found.fault() == Fault.THREW) {
      advice.add(first().reply().trouble().sentence());
    }
  }

  /** How the function is called, and what its answers then say. */
  private static Sentence howUsed(Marksheet sheet) {
    Sentence question = Sentence.of("asks." + sheet.reading.asks().code());
    Sentence answers = Sentence.of(sheet.ties ? "called.withTies" : "called.withoutTies", question);
    return Sentence.of("called.and", sheet.binding.describe(), answers);
  }

  /** What was seen of a function that failed, where that may not be its own fault. */
  NotChecked unsure(boolean looksForWins) {
    List<Sentence> said = new ArrayList<>();
    said.add(
        Sentence.of(looksForWins ? "finding.unsure" : "finding.maybeWinner", sheet.function()));
    said.add(sheet.binding.describe());
    said.add(Sentence.of("advice.onBoard", first().position().board(), comparison()));
    said.addAll(advice);
    Trouble trouble = first().reply().trouble();
    String cause = looksForWins ? NotChecked.UNSURE : NotChecked.NO_FUNCTION;
    return new NotChecked(
        cause, Sentence.of("finding.notChecked"), said, trouble.file(), trouble.line());
  }

  WinnerFindings findings(boolean isEvident, List<String> otherFunctions) {
    List<WrongAnswer> failures = new ArrayList<>();
    for (MarkedAnswer failure : sheet.failures) {
      failures.add(
          new WrongAnswer(failure.position().board(), failure.expected(), actual(failure)));
    }
    Sentence headline =
        Sentence.of(
            sheet.passes() ? "check.allPass" : "check.somePass",
            BoardSentences.number(AllBoards.COUNT - failures.size()),
            BoardSentences.number(AllBoards.COUNT));
    if (sheet.passes() && !sheet.ties && options.ties() == null) {
      advice.add(Sentence.of("advice.tiesUntried", sheet.function()));
    }
    Reply example =
        (sheet.passes() ? sheet.answers.get(sheet.answers.size() - 1) : first()).reply();
    Usage usage =
        new Usage(
            sheet.function(),
            sheet.convention(),
            sheet.binding.describe(),
            otherFunctions,
            isEvident,
            example.printed());
    return new WinnerFindings(
        diagnosis == null ? null : diagnosis.fault(),
        failures,
        usage,
        headline,
        advice,
        sheet.passes() ? null : comparison(),
        CellSets.toList(diagnosis == null ? 0 : diagnosis.cells()),
        passesUnder,
        diagnosis != null && diagnosis.fault() == Fault.THREW ? example.trouble() : Trouble.NONE);
  }

  private static boolean isAResult(Claim claim) {
    return claim != Claim.WON && claim != Claim.NONE;
  }

  private String actual(MarkedAnswer failure) {
    return isAResult(failure.claim()) ? failure.claim().code : shown(failure.reply());
  }

  private String shown(Reply reply) {
    AnswerSource source = sheet.reading.source();
    if (!Replies.answered(reply) || !source.inEffects()) {
      return Replies.shown(reply);
    }
    Value answer = source.in(reply);
    return Replies.cut((answer.get("printed").isNothing() ? answer : answer.get("printed")).bare());
  }

  private Sentence comparison() {
    MarkedAnswer answer = first();
    if (!answer.wrong()) {
      return Sentence.of("advice.onlyTheAnswer");
    }
    Sentence expected = result(answer.expected().code());
    if (sheet.reading.asks() == Question.HAS_WON) {
      return Sentence.of(
          "advice.askedAbout", expected, answer.situation().mark(), shown(answer.reply()));
    }
    Object given = isAResult(answer.claim()) ? result(answer.claim().code) : actual(answer);
    return Sentence.of("check.compare", expected, given);
  }

  private static Sentence result(String code) {
    return Sentence.of("button.answer-" + Text.lowerCase(code));
  }
}
