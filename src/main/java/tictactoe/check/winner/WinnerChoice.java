package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Evidence;
import tictactoe.check.calling.NameHint;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.Source;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Reply;

/**
 * Chooses, among the functions that look for wins, the one whose answer the program uses. A right
 * helper must not hide the faults of the function that is built on it.
 */
final class WinnerChoice {
  private final Evidence evidence;
  private final Source source;
  private final WinnerFitter fitter;
  private final Grounds grounds;

  /** Each function's sheet on the sample, best first, without the helpers of a better one. */
  private final List<Marksheet> fits = new ArrayList<>();

  WinnerChoice(Evidence evidence, WinnerFitter fitter, Grounds grounds, List<Marksheet> sheets) {
    this.evidence = evidence;
    this.fitter = fitter;
    this.grounds = grounds;
    source = evidence.source();
    for (Marksheet sheet : sheets) {
      int place = 0;
      while (place < fits.size() && handicap(fits.get(place)) <= handicap(sheet)) {
        place++;
      }
      if (!isPartOfAny(sheet, sheets)) {
        fits.add(place, sheet);
      }
    }
  }

  /** Lower is better: passing counts most, then the failures, the question and the name. */
  private double handicap(Marksheet fit) {
    return (fit.passes() ? 0 : 10)
        + (fit.onlySaysGameOver() ? 2 : 0)
        + (isASearch(fit) ? 4 : 0)
        + (source.neverUses(fit.function()) ? 4 : 0)
        + fit.misfit
        + (fit.reading.asks() == Question.WINNER ? 0 : 0.02)
        + (fit.reading.source().inEffects() ? (fit.passes() ? 0.03 : 1) : 0)
        + (NameHint.isAWinners(fit.function()) ? 0 : 0.01);
  }

  private boolean isPartOfAny(Marksheet part, List<Marksheet> wholes) {
    for (Marksheet whole : wholes) {
      boolean noticesMore = (whole.winsNoticed() & ~part.winsNoticed()) != 0;
      boolean standsAlone = part.noticesMostLines() && part.noticesBothSides() && !whole.passes();
      if (noticesMore && !standsAlone && uses(whole, part) && !isASearch(whole)) {
        return true;
      }
    }
    return false;
  }

  /** The sheet to report, on all boards. It is null if there are only helpers for some wins. */
  @Nullable Marksheet chosen() {
    List<Marksheet> right = new ArrayList<>();
    List<Marksheet> wrong = new ArrayList<>();
    for (Marksheet fit : fits) {
      boolean isWorthAllBoards =
          fit.passes()
              && (right.isEmpty() || (returnsItsAnswer(fit) && hasAUseOfItsOwn(fit, right)));
      Marksheet sheet = isWorthAllBoards ? fitter.onAllBoards(fit) : fit;
      (sheet.passes() ? right : wrong).add(sheet);
    }
    if (right.isEmpty()) {
      Marksheet best = wrong.get(0);
      return isOnlyAPart(best) ? null : onAllBoards(best);
    }
    for (Marksheet helper : right) {
      addOnlyUser(helper, wrong);
    }
    for (Marksheet fit : wrong) {
      if (overridesAny(fit, right)) {
        Marksheet sheet = onAllBoards(fit);
        if (overridesAny(sheet, right)) {
          return sheet;
        }
      }
    }
    return right.get(0);
  }

  /** A helper that only right functions use has been tried through them. */
  private boolean hasAUseOfItsOwn(Marksheet fit, List<Marksheet> right) {
    Set<String> users = source.usersOf(fit.function());
    boolean hadUsers = !users.isEmpty();
    for (Marksheet other : right) {
      users.remove(other.function());
    }
    return !isASearch(fit) && !(hadUsers && users.isEmpty());
  }

  private Marksheet onAllBoards(Marksheet sheet) {
    return sheet.answers.size() > Situations.SAMPLE.size() ? sheet : fitter.onAllBoards(sheet);
  }

  /** Adds a function that is too wrong to fit, if all of a helper's answers go through it. */
  private void addOnlyUser(Marksheet helper, List<Marksheet> wrong) {
    Set<String> users = source.usersOf(helper.function());
    for (Marksheet fit : fits) {
      if (users.contains(fit.function())) {
        return;
      }
    }
    for (Signature user : evidence.functions()) {
      if (users.equals(Set.of(user.name())) && NameHint.isAJudges(user.name())) {
        Marksheet sheet = fitter.force(user, helper.binding);
        if (sheet != null && sheet.binding.passesOnlyBoardAndMark()) {
          wrong.add(sheet);
        }
      }
    }
  }

  /** Whether a function that fails is the one to mark, although others pass. */
  private boolean overridesAny(Marksheet wrong, List<Marksheet> right) {
    if (wrong.passes()
        || !returnsItsAnswer(wrong)
        || isASearch(wrong)
        || wrong.isRightAsGameOver()
        || isOnlyAPart(wrong)
        || source.neverUses(wrong.function())
        || !grounds.knowsItsVariables(wrong)) {
      return false;
    }
    for (Marksheet other : right) {
      if (uses(other, wrong) && detail(other) >= detail(wrong)) {
        return false;
      }
    }
    for (Marksheet other : right) {
      if (overrides(wrong, other)) {
        return true;
      }
    }
    return false;
  }

  private boolean overrides(Marksheet wrong, Marksheet right) {
    String name = wrong.function();
    Set<String> usersOfRight = source.usersOf(right.function());
    if (isNamedWinner(wrong) || (usersOfRight.equals(Set.of(name)) && NameHint.isAJudges(name))) {
      return true;
    }
    boolean isUsed = !source.usersOf(name).isEmpty();
    if (isUsed
        && NameHint.isAJudges(name)
        && wrong.noticesMostLines()
        && servesOnlyASearch(right)) {
      return true;
    }
    boolean mattersMore =
        uses(wrong, right)
            || detail(wrong) > detail(right)
            || (isUsed && (usersOfRight.isEmpty() || NameHint.isAWinners(name)));
    return mattersMore
        && wrong.noticesMostLines()
        && (wrong.noticesBothSides() || wrong.ties)
        && !wrong.seesWinsInUnwonGames();
  }

  /** A computer player may have a winner function of its own, beside the game's. */
  private boolean servesOnlyASearch(Marksheet sheet) {
    Set<String> users = source.usersOf(sheet.function());
    return !users.isEmpty() && !users.removeIf(user -> !isASearch(user));
  }

  /** Whether it is a helper for rows, say, or for one side. */
  private boolean isOnlyAPart(Marksheet sheet) {
    if (isNamedWinner(sheet) || sheet.winsNoticed() == 0) {
      return false;
    }
    for (Marksheet fit : fits) {
      if ((fit.winsNoticed() & sheet.winsNoticed()) == 0 && fit.winsNoticed() != 0) {
        return true;
      }
    }
    return !sheet.noticesMostLines() && NameHint.SOME_LINES.isIn(sheet.function());
  }

  /** One that only announces a win may depend on more than a driver can set or hear. */
  private static boolean returnsItsAnswer(Marksheet sheet) {
    boolean hasAValue = sheet.trial.firstStopped() != null;
    for (Reply reply : sheet.trial.differentReplies) {
      hasAValue |=
          Replies.answered(reply)
              ? !Replies.isNoValue(reply.value())
              : reply.trouble().isProgramsOwn();
    }
    return hasAValue && !sheet.reading.source().inEffects();
  }

  private boolean uses(Marksheet user, Marksheet helper) {
    return source.helpersOf(user.function()).contains(helper.function());
  }

  /** A search looks like a winner function on the sample, where the games are nearly over. */
  private boolean isASearch(Marksheet fit) {
    return isASearch(fit.function());
  }

  private boolean isASearch(String function) {
    boolean isRecursive = source.helpersOf(function).contains(function);
    return NameHint.PERHAPS_A_SEARCH.isIn(function)
        || (isRecursive && !source.within(function).interacts());
  }

  private static boolean isNamedWinner(Marksheet fit) {
    return NameHint.simple(fit.function()).equals(WinnerCheck.USUAL_NAME);
  }

  private static int detail(Marksheet fit) {
    return (fit.ties ? 2 : 0) + (fit.reading.asks() == Question.WINNER ? 1 : 0);
  }

  /** The others that a reader might mean. */
  List<String> otherThan(String chosen) {
    List<String> others = new ArrayList<>();
    for (Marksheet fit : fits) {
      boolean isAnother = !fit.function().equals(chosen) && !others.contains(fit.function());
      if (isAnother && fit.noticesMostLines() && !fit.onlySaysGameOver()) {
        others.add(fit.function());
      }
    }
    return others;
  }
}
