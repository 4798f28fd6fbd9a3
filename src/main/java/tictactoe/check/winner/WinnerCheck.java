package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Caller;
import tictactoe.check.calling.Evidence;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.NameHint;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;

/** Finds a program's winner function, and the convention to mark it by. */
public final class WinnerCheck {
  static final String USUAL_NAME = "winner";

  /** A search for the function that takes more keeps the learner waiting, and seldom finds one. */
  private static final int MAX_CALLS_BESIDE_PLAY = 60_000;

  private final Evidence evidence;
  private final CheckOptions options;
  private final Grounds grounds;
  private final WinnerFitter byEvidence;
  private final WinnerFitter byGuessing;
  private final Verdicts verdicts;

  private WinnerCheck(Driver driver, Caller caller, CheckOptions options) {
    this.options = options;
    evidence = new Evidence(driver);
    grounds = new Grounds(caller, evidence, options);
    byEvidence = new WinnerFitter(caller, evidence, options, true);
    byGuessing =
        new WinnerFitter(caller, evidence, CheckOptions.fitting(CheckOptions.Task.WINNER), false);
    verdicts = new Verdicts(grounds, byGuessing);
  }

  /** Gives {@code WinnerFindings} or {@link NotChecked}, unless the driver throws. */
  public static Findings run(Driver driver, CheckOptions options) {
    return new WinnerCheck(driver, new Caller(driver), options.withDefaults()).run(true);
  }

  /** As {@link #run}, but only under what the program shows, since play gives the verdict. */
  public static Findings besidePlay(Driver driver, CheckOptions options) {
    Caller caller = new Caller(driver, MAX_CALLS_BESIDE_PLAY);
    return new WinnerCheck(driver, caller, options.withDefaults()).run(false);
  }

  /** Refuses a bad option {@code answers} at once, with an {@code InputException}. */
  public static void requireReadable(Value answers) {
    if (!answers.isNothing()) {
      AnswerReading.from(answers, Question.WINNER);
    }
  }

  private Findings run(boolean guesses) {
    List<Signature> handedOver = evidence.handedOver(options, USUAL_NAME);
    if (!handedOver.isEmpty() || options.function() != null) {
      return markWhateverItDoes(handedOver);
    }
    List<Marksheet> fits = fitEach(byEvidence);
    if (fits.isEmpty()) {
      return whenNothingFits(guesses ? fitEach(byGuessing) : List.of());
    }
    WinnerChoice choice = new WinnerChoice(evidence, byEvidence, grounds, fits);
    Marksheet sheet = choice.chosen();
    if (sheet == null) {
      return noFunction(Sentence.of("finding.onlyParts"));
    }
    if (options.fit() && sheet.isRightAsGameOver()) {
      return noFunction(Sentence.of("advice.gameOver"));
    }
    return verdicts.on(sheet, Verdicts.Standing.FITS, choice.otherThan(sheet.function()));
  }

  private Findings markWhateverItDoes(List<Signature> overloads) {
    Marksheet best = null;
    for (Signature function : overloads) {
      best = BestFit.better(best, byEvidence.fit(function, true));
    }
    for (int i = 0; best == null && i < overloads.size(); i++) {
      best = byEvidence.force(overloads.get(i), null);
    }
    return best == null
        ? NotChecked.noFunction(options, USUAL_NAME, "finding.noWinner")
        : verdicts.on(byEvidence.onAllBoards(best), Verdicts.Standing.HANDED_OVER, List.of());
  }

  private List<Marksheet> fitEach(WinnerFitter fitter) {
    List<Marksheet> fits = new ArrayList<>();
    List<Signature> functions = evidence.functions();
    for (Signature function : functions) {
      boolean tryHard = functions.size() == 1 || NameHint.isAWinners(function.name());
      Marksheet fit = fitter.fit(function, tryHard);
      if (fit != null) {
        fits.add(fit);
      }
    }
    return fits;
  }

  /** A function may show its job under a convention that its program does not have, or by name. */
  private Findings whenNothingFits(List<Marksheet> guessed) {
    Marksheet guess =
        guessed.isEmpty()
            ? null
            : new WinnerChoice(evidence, byGuessing, grounds, guessed).chosen();
    if (guess != null && !guess.isRightAsGameOver()) {
      Marksheet own = byEvidence.force(guess.binding.signature(), null);
      return own == null || (options.fit() && takesAnotherForm(guess, own))
          ? verdicts.on(guess, Verdicts.Standing.FITS, List.of())
          : verdicts.on(byEvidence.onAllBoards(own), Verdicts.Standing.FITS, List.of());
    }
    Findings first = null;
    for (Signature function : evidence.functions()) {
      Findings findings = NameHint.isAWinners(function.name()) ? suspect(function) : null;
      if (findings != null && !(findings instanceof NotChecked none && none.foundNoFunction())) {
        return findings;
      }
      first = first == null ? findings : first;
    }
    return first == null ? NotChecked.noFunction(options, USUAL_NAME, "finding.noWinner") : first;
  }

  /** A program may flatten its rows, say, before it hands them to the function. */
  private boolean takesAnotherForm(Marksheet guess, Marksheet own) {
    boolean guessHasRows = guess.binding.layout().shape() == BoardShape.ROWS;
    boolean ownHasRows = own.binding.layout().shape() == BoardShape.ROWS;
    return options.shape() == null
        && options.marks() == null
        && guess.binding.passes(Input.BOARD)
        && guessHasRows != ownHasRows;
  }

  private @Nullable Findings suspect(Signature function) {
    boolean isAlone = evidence.functions().size() == 1;
    Marksheet sheet = byEvidence.force(isAlone ? evidence.takingABoard(function) : function, null);
    return sheet == null
        ? null
        : verdicts.on(byEvidence.onAllBoards(sheet), Verdicts.Standing.ONLY_NAMED, List.of());
  }

  private static NotChecked noFunction(Sentence cause) {
    return NotChecked.because(NotChecked.NO_FUNCTION, cause);
  }
}
