package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Excuses;
import tictactoe.check.calling.Input;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Fault;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;

/**
 * Decides what a sheet of all boards comes to: a pass, a fault, or nothing that can be told. One
 * that fails is tried under other conventions, so that no right function is told of a fault.
 */
record Verdicts(Grounds grounds, WinnerFitter byGuessing) {
  /** Why a function is taken for the winner function. */
  enum Standing {
    HANDED_OVER,
    /** It plainly looks for wins, under some convention. */
    FITS,
    ONLY_NAMED
  }

  Findings on(Marksheet sheet, Standing standing, List<String> otherFunctions) {
    if (sheet.passes()) {
      return onPass(sheet, standing, otherFunctions);
    }
    NotChecked excuse = excuseFor(sheet);
    if (excuse != null) {
      return excuse;
    }
    Diagnosis diagnosis = Diagnosis.of(sheet);
    Marksheet other = underAnotherConvention(sheet, diagnosis.fault());
    boolean isHiddenByNumbers =
        other != null
            && !other.ties
            && other.binding.marks().isNumbered()
            && diagnosis.fault() == Fault.BLANK_LINE;
    if (other != null && other.passes() && !isHiddenByNumbers && isWrittenFor(other, sheet)) {
      diagnosis = Diagnosis.of(Fault.CONVENTION);
    } else if (other != null && !other.passes() && diagnosis.fault() != Fault.THREW) {
      diagnosis = Diagnosis.of(Fault.OTHER);
    }
    WinnerAdvice advice = new WinnerAdvice(sheet, grounds.options()).withFault(diagnosis, other);
    if (standing != Standing.HANDED_OVER && diagnosis.fault() != Fault.CONVENTION) {
      if (grounds.evidence().source().neverUses(sheet.function())) {
        return NotChecked.because(
            NotChecked.NO_FUNCTION, Sentence.of("finding.unused", sheet.function()));
      }
      boolean fits = standing == Standing.FITS;
      if (mayBeCalledAs(other, sheet) || !grounds.sufficeToBlame(sheet, diagnosis.fault(), fits)) {
        return advice.unsure(fits);
      }
    }
    boolean hasNoWayOut = other == null || !other.passes() || sheet.winsNoticed() != 0;
    return advice.findings(grounds.isEvident(sheet) && hasNoWayOut, otherFunctions);
  }

  /** A function that has an answer for a tie, and never gives it, does not just leave ties out. */
  private Findings onPass(Marksheet sheet, Standing standing, List<String> otherFunctions) {
    boolean leavesOutTies = !sheet.ties && grounds.options().ties() == null;
    List<Value> neverGiven = leavesOutTies ? grounds.answersNeverGiven(sheet) : List.of();
    for (Value answer : neverGiven) {
      if (AnswerWords.saysTie(answer)) {
        Marksheet withTies = new Marksheet(sheet.trial, sheet.reading, true);
        return on(withTies, standing, otherFunctions);
      }
    }
    Value awaited =
        standing == Standing.HANDED_OVER ? null : grounds.awaitedInVain(neverGiven, sheet);
    if (awaited != null) {
      Sentence cause = Sentence.of("finding.neverGiven", sheet.function(), awaited.shown());
      return NotChecked.because(NotChecked.UNSURE, cause, sheet.binding.describe());
    }
    return new WinnerAdvice(sheet, grounds.options())
        .findings(grounds.isEvident(sheet), otherFunctions);
  }

  private @Nullable NotChecked excuseFor(Marksheet sheet) {
    List<Reply> replies = new ArrayList<>();
    replies.add(sheet.failures.get(0).reply());
    for (Reply reply : sheet.trial.differentReplies) {
      if (!reply.ending().waits()) {
        replies.add(reply);
      }
    }
    return Excuses.forAny(replies, sheet.binding, grounds.evidence().listing());
  }

  /** The function's sheet under a convention that it passes, or was plainly meant for; or null. */
  private @Nullable Marksheet underAnotherConvention(Marksheet sheet, Fault fault) {
    CheckOptions options = grounds.options();
    boolean wasFree =
        options.fit() && !options.givesAConvention() && !sheet.binding.showsItsBoard();
    Marksheet best = wasFree ? null : byGuessing.fit(sheet.binding.signature(), true);
    if (best != null && !best.ties && sheet.reportsATie()) {
      best = null; // A board on which its test for a tie never holds only hides that test.
    }
    if (best != null && best.passes()) {
      best = byGuessing.onAllBoards(best);
      if (best.passes() && !hidesASlip(best, sheet)) {
        return best;
      }
    }
    if (best != null && options.givesAConvention() && isMeantFor(best, sheet)) {
      return best;
    }
    return fault == Fault.BLANK_LINE ? passingWithNumbers(sheet.binding) : null;
  }

  /**
   * A function that gets the board that it was written for, and that answers in the exercise's own
   * words, has no other convention: {@code return true} in place of the mark is a slip.
   */
  private boolean hidesASlip(Marksheet other, Marksheet sheet) {
    boolean isCalledAlike =
        other.binding.writesBoardsLike(sheet.binding)
            && other.binding.arguments().equals(sheet.binding.arguments());
    boolean usesItsWords = false;
    for (Reply reply : sheet.trial.differentReplies) {
      usesItsWords |= reply.value() instanceof Value.Chars;
    }
    return isCalledAlike && usesItsWords && other.reading.asks() != sheet.reading.asks();
  }

  /** Whether it is right, and only the options ask for another board or question. */
  private boolean isWrittenFor(Marksheet passing, Marksheet sheet) {
    CheckOptions options = grounds.options();
    boolean hasOtherShape = passing.binding.layout().shape() != sheet.binding.layout().shape();
    boolean hasOtherMarks = !passing.binding.marks().equals(sheet.binding.marks());
    return (options.shape() != null && hasOtherShape)
        || (options.marks() != null && hasOtherMarks && !mendsByChance(passing, sheet))
        || (options.asks() != null && options.asks() != passing.reading.asks());
  }

  /** Where the given marks mostly work and the blank is the same, other marks only dodge a slip. */
  private static boolean mendsByChance(Marksheet passing, Marksheet sheet) {
    return passing.binding.marks().blank().equals(sheet.binding.marks().blank())
        && sheet.isRightOnMostWins()
        && passing.binding.marks().x().equals(sheet.binding.marks().x());
  }

  /** Whether a faulty function was written for another convention, so the failures say little. */
  private static boolean isMeantFor(Marksheet other, Marksheet sheet) {
    boolean differs =
        !other.binding.writesBoardsLike(sheet.binding)
            || other.binding.passes(Input.EITHER_MARK) != sheet.binding.passes(Input.EITHER_MARK);
    return differs
        && !other.passes()
        && other.fitsClosely()
        && !other.binding.marks().isNumbered()
        && 2 * other.failureRate() < sheet.failureRate();
  }

  /**
   * Whether the program may well call it in the way that passes: where it notices nothing as it was
   * called, or where a whole game does not show its board.
   */
  private boolean mayBeCalledAs(@Nullable Marksheet other, Marksheet sheet) {
    boolean hidesItsBoard =
        !sheet.binding.showsItsBoard() && grounds.evidence().source().interacts();
    return other != null && other.passes() && (sheet.winsNoticed() == 0 || hidesItsBoard);
  }

  private @Nullable Marksheet passingWithNumbers(Binding binding) {
    List<Binding> numbered = new ArrayList<>();
    for (Value blank : CellValues.NUMBERED) {
      CellValues marks = binding.marks().withBlank(blank);
      if (marks.areDifferent()) {
        numbered.add(binding.withMarks(marks));
      }
    }
    for (Marksheet onSample : byGuessing.onSample(numbered)) {
      if (onSample.passes()) {
        Marksheet sheet = byGuessing.onAllBoardsAsRead(onSample);
        return sheet.passes() ? sheet : null;
      }
    }
    return null;
  }
}
