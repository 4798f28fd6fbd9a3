package tictactoe.check.player;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Caller;
import tictactoe.check.calling.Evidence;
import tictactoe.check.calling.Excuses;
import tictactoe.check.calling.GameVariables;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.NameHint;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.Source;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.PlayerFindings.Seat;
import tictactoe.check.findings.Usage;
import tictactoe.internal.Text;

/** Checks a program's computer player. */
public final class PlayerCheck {
  private static final String USUAL_NAME = "move";

  private final Caller caller;
  private final Evidence evidence;
  private final CheckOptions options;
  private final PlayerFitter fitter;

  private PlayerCheck(Driver driver, CheckOptions options) {
    this.options = options;
    caller = new Caller(driver);
    evidence = new Evidence(driver);
    fitter = new PlayerFitter(caller, evidence, options, true);
  }

  /** Gives {@link PlayerFindings} or {@link NotChecked}, unless the driver throws. */
  public static Findings run(Driver driver, CheckOptions options) {
    return new PlayerCheck(driver, options.withDefaults()).run();
  }

  /** Refuses a bad option {@code answers} at once, with an {@code InputException}. */
  public static void requireReadable(Value answers) {
    MoveReading.of(answers);
  }

  private Findings run() {
    List<Signature> handedOver = evidence.handedOver(options, USUAL_NAME);
    boolean isNamed = !handedOver.isEmpty() || options.function() != null;
    List<Signature> functions = isNamed ? handedOver : players();
    List<PlayerFit> fits =
        isNamed && !options.fit() ? List.of() : fitter.fit(fitter.candidates(functions));
    if (!fits.isEmpty()) {
      return examineTheStrongest(fits);
    }
    if (!isNamed) {
      functions.removeIf(function -> !isMeantAsThePlayer(function));
    }
    List<Binding> candidates = fitter.candidates(functions);
    if (candidates.isEmpty()) {
      return noPlayer();
    }
    Findings findings = examine(asGiven(candidates), Seating.asGiven(options), List.of(), false);
    return isNamed || !options.fit() || isItsOwnFault(findings) ? findings : noPlayer();
  }

  /** findWinningMove, block or emptyCells may play the duels well, but is no whole player. */
  private List<Signature> players() {
    List<Signature> players = evidence.functions();
    if (players.size() > 1) {
      players.removeIf(function -> NameHint.PART_OF_A_PLAYER.isIn(function.name()));
    }
    return players;
  }

  private boolean isMeantAsThePlayer(Signature function) {
    String name = Text.lowerCase(NameHint.simple(function.name()));
    boolean mayHaveAPrefix = !options.fit() || evidence.functions().size() == 1;
    return mayHaveAPrefix ? name.endsWith(USUAL_NAME) : name.equals(USUAL_NAME);
  }

  /** One that nothing fits may want another kind of board, or be the move that a person makes. */
  private boolean isItsOwnFault(Findings findings) {
    if (!(findings instanceof PlayerFindings player)) {
      return true;
    }
    Usage usage = player.usage();
    return (usage.isEvident() || Replies.explainsItself(Reply.throwing(player.trouble())))
        && !evidence.source().within(usage.function()).interacts();
  }

  private NotChecked noPlayer() {
    return NotChecked.noFunction(options, USUAL_NAME, "finding.noPlayer");
  }

  private PlayerFit asGiven(List<Binding> candidates) {
    if (!options.answers().isNothing() || options.shape() == BoardShape.FROM_1) {
      // The options do not say in which order the arguments come, or which kind of list it is.
      List<PlayerFit> found = fitter.fit(candidates);
      if (!found.isEmpty()) {
        return found.get(0);
      }
    }
    Binding binding = candidates.get(0);
    for (Binding candidate : candidates) {
      binding = !binding.passes(Input.BOARD) && candidate.passes(Input.BOARD) ? candidate : binding;
    }
    return new PlayerFit(binding, MoveReading.of(options.answers()), List.of());
  }

  /**
   * A game may have a player for each level, and only the hardest means to be unbeatable. But a
   * search that never loses does not excuse the one function that plays its moves.
   */
  private Findings examineTheStrongest(List<PlayerFit> fits) {
    for (PlayerFit fit : fits) {
      if (NameHint.simple(fit.binding().function()).equals(USUAL_NAME)) {
        return examineFitted(fit, fits);
      }
    }
    Findings first = examineFitted(fits.get(0), fits);
    for (int i = 1; i < fits.size() && !first.passed(); i++) {
      PlayerFit fit = fits.get(i);
      Findings other =
          fit.playsToWin() && !isOnlyFor(fit, fits.get(0)) ? examineFitted(fit, fits) : first;
      if (other.passed()) {
        return other;
      }
    }
    return first;
  }

  /** One that mixes in chance is an easier level, and leaves the search to be marked by itself. */
  private boolean isOnlyFor(PlayerFit helper, PlayerFit user) {
    Source source = evidence.source();
    String name = user.binding().function();
    return source.usersOf(helper.binding().function()).equals(Set.of(name))
        && !NameHint.CHANCE.isInAny(source.within(name).mentions());
  }

  /** A search may tell a tie by the program's count of moves, so a player that fails gets that. */
  private Findings examineFitted(PlayerFit fit, List<PlayerFit> all) {
    Seating seating = options.fit() ? Seating.fitted(fit, options) : Seating.asGiven(options);
    List<String> others = otherFunctions(all, fit);
    Findings findings = examine(fit, seating, others, true);
    Binding binding = fit.binding();
    Binding counting =
        new GameVariables(evidence, binding.function(), binding.marks()).counting(binding);
    if (findings.passed() || counting.equals(binding)) {
      return findings;
    }
    Findings counted =
        examine(new PlayerFit(counting, fit.reading(), fit.moves()), seating, others, true);
    return counted.passed() ? counted : findings;
  }

  private static List<String> otherFunctions(List<PlayerFit> fits, PlayerFit chosen) {
    Set<String> others = new LinkedHashSet<>();
    for (PlayerFit fit : fits) {
      others.add(fit.binding().function());
    }
    others.remove(chosen.binding().function());
    return new ArrayList<>(others);
  }

  private Findings examine(PlayerFit fit, Seating seating, List<String> others, boolean fitted) {
    Tournament tournament = new Tournament(caller, evidence.source(), fit);
    List<Seat> seats = new ArrayList<>(seating.required());
    Reply late = tournament.warmUp(seats.get(0));
    NotChecked excuse = late.ending() == Ending.TIMED_OUT ? excuseFor(late, fit) : null;
    if (excuse != null) {
      return excuse;
    }
    Tournament.Loss loss = tournament.shortestLoss(seats);
    Reply forfeit = loss == null ? null : loss.forfeit();
    excuse = forfeit == null ? null : excuseFor(forfeit, fit);
    if (excuse != null) {
      return excuse;
    }
    PlayerAdvice advice = new PlayerAdvice(fit, options);
    advice.lost(loss);
    if (loss != null && forfeit == null && tournament.losesByChance(loss)) {
      advice.lostByChance();
    }
    Seat extra = seating.extra();
    if (loss == null && extra != null) {
      if (tournament.shortestLoss(List.of(extra)) == null) {
        seats.add(extra);
      } else {
        advice.beatenInAnotherSeat(extra);
      }
    }
    if (forfeit != null && !fitted && !Replies.explainsItself(forfeit)) {
      advice.suggest(otherWayToCall(fit.binding()));
    }
    if (options.optimal()) {
      PerfectPlay perfect = new PerfectPlay();
      Move blunder = tournament.firstBlunder(seats, perfect);
      excuse = blunder == null ? null : excuseFor(blunder.reply(), fit);
      if (excuse != null) {
        return excuse;
      }
      advice.blundered(blunder, perfect);
    }
    if (loss == null) {
      advice.passedOver(tournament.passedOverWin(seats));
      if (tournament.mayPickAtRandom()) {
        advice.pickedAtRandom(tournament.rounds());
      }
    }
    return advice.findings(seats, others);
  }

  private @Nullable NotChecked excuseFor(Reply reply, PlayerFit fit) {
    return Excuses.forAny(List.of(reply), fit.binding(), evidence.listing());
  }

  /** A way in which a function that gave no legal move would play to win, if there is one. */
  private @Nullable PlayerFit otherWayToCall(Binding binding) {
    if (options.fit() && !options.givesAConvention()) {
      return null;
    }
    CheckOptions free = CheckOptions.fitting(CheckOptions.Task.PLAYER);
    PlayerFitter guesser = new PlayerFitter(caller, evidence, free, false);
    List<PlayerFit> fits = guesser.fit(guesser.candidates(evidence.named(binding.function())));
    return fits.isEmpty() || !fits.get(0).playsToWin() ? null : fits.get(0);
  }
}
