package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Input;
import tictactoe.internal.Text;

/** Chooses among the conventions that one function was tried under, so as to hide no fault. */
final class BestFit {
  private BestFit() {}

  /** The first of the sheets that suit the function best. */
  static @Nullable Marksheet among(List<Marksheet> sheets) {
    Marksheet best = null;
    for (Marksheet sheet : sheets) {
      best = isFair(sheet) ? better(best, sheet) : best;
    }
    return best;
  }

  static @Nullable Marksheet better(@Nullable Marksheet first, @Nullable Marksheet second) {
    return first == null || (second != null && second.misfit < first.misfit) ? second : first;
  }

  /**
   * Numbered blanks never match each other, so they would hide the fault of letting three blanks
   * win. They are taken only where they mend something else, as when the function looks for the
   * numbers to tell a tie. A blank of 0 shows nothing about that, being a number itself.
   */
  static @Nullable Marksheet amongBlanks(List<Marksheet> sheets) {
    Marksheet numbered = among(sheets, sheet -> sheet.binding.marks().isNumbered());
    Marksheet plain = among(sheets, sheet -> !sheet.binding.marks().isNumbered());
    if (numbered == null || plain == null || plain.misfit <= numbered.misfit) {
      return better(plain, numbered);
    }
    Marksheet asGood =
        among(
            sheets,
            sheet ->
                Text.wholeNumber(sheet.binding.marks().blankAt(0).word().replace("-", "")) < 0
                    && sheet.misfitWithoutBlankLines() <= numbered.misfitWithoutBlankLines());
    return asGood == null ? numbered : asGood;
  }

  private static @Nullable Marksheet among(List<Marksheet> sheets, Predicate<Marksheet> wanted) {
    List<Marksheet> some = new ArrayList<>(sheets);
    some.removeIf(sheet -> !wanted.test(sheet));
    return among(some);
  }

  /** A yes-or-no function that takes a mark must be asked about the loser too. */
  private static boolean isFair(Marksheet sheet) {
    return !sheet.binding.passes(Input.MARK)
        || sheet.binding.passesLastMove()
        || sheet.reading.meanings().containsValue(Claim.O);
  }
}
