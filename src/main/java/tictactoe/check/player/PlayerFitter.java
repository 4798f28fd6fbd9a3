package tictactoe.check.player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Bindings;
import tictactoe.check.calling.Caller;
import tictactoe.check.calling.Evidence;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.NameHint;
import tictactoe.check.calling.Situation;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Value;
import tictactoe.core.Mark;

/** Finds, by what they do, which of a program's functions choose a move, and how to call them. */
final class PlayerFitter {
  /** What the parameters beside the board, alpha and beta may stand for. A number is a depth. */
  private static final List<List<Input>> PATTERNS =
      List.of(
          List.of(),
          List.of(Input.MARK),
          List.of(Input.IS_X),
          List.of(Input.IS_O),
          List.of(Input.ZERO),
          List.of(Input.MOVES_MADE),
          List.of(Input.MARK, Input.OTHER_MARK),
          List.of(Input.OTHER_MARK, Input.MARK),
          List.of(Input.BLANKS_LEFT, Input.MARK),
          List.of(Input.MARK, Input.BLANKS_LEFT),
          List.of(Input.ZERO, Input.MARK),
          List.of(Input.MARK, Input.ZERO),
          List.of(Input.BLANKS_LEFT, Input.IS_X),
          List.of(Input.BLANKS_LEFT, Input.IS_O),
          List.of(Input.ZERO, Input.IS_X),
          List.of(Input.ZERO, Input.IS_O),
          List.of(Input.MARK, Input.MARK));

  private final Caller caller;
  private final Evidence evidence;
  private final CheckOptions options;
  private final boolean onlyEvident;

  /** With {@code onlyEvident}, it fits only what the options and the program leave open. */
  PlayerFitter(Caller caller, Evidence evidence, CheckOptions options, boolean onlyEvident) {
    this.caller = caller;
    this.evidence = evidence;
    this.options = options;
    this.onlyEvident = onlyEvident;
  }

  /** The ways in which some functions might be called, each with its most likely blank. */
  List<Binding> candidates(List<Signature> functions) {
    List<Binding> all = new ArrayList<>();
    for (Signature function : functions) {
      all.addAll(new Bindings(evidence, function, options, onlyEvident).following(PATTERNS));
    }
    return all;
  }

  /**
   * The best fit of each function that makes legal moves, best first, and then any with other marks
   * that did as well. Marks are tried one set at a time, and no more than are needed: with the
   * wrong ones, a search may be long or endless.
   */
  List<PlayerFit> fit(List<Binding> candidates) {
    Map<String, PlayerFit> best = new LinkedHashMap<>();
    Map<List<Object>, PlayerFit> asGood = new LinkedHashMap<>();
    // A function that looks for a blank until it finds one must meet no other board, if possible.
    Map<String, Binding> likeliest = new LinkedHashMap<>();
    for (Binding candidate : candidates) {
      likeliest.putIfAbsent(candidate.function(), candidate);
    }
    Map<String, PlayerFit> legal = new HashMap<>();
    for (PlayerFit fit : play(new ArrayList<>(likeliest.values()), Duels.begunBy(Mark.X))) {
      legal.put(fit.binding().function(), fit);
    }
    for (List<Binding> sameMarks : byMarks(candidates)) {
      List<Binding> worthTrying = new ArrayList<>(sameMarks);
      worthTrying.removeIf(
          binding ->
              !mayImprove(legal.get(binding.function()), binding)
                  || !mayImprove(best.get(binding.function()), binding));
      boolean found = false;
      for (PlayerFit fit : duel(worthTrying)) {
        PlayerFit rival = best.get(fit.binding().function());
        if (fit.isAPlayer() && (rival == null || fit.score() > rival.score())) {
          best.put(fit.binding().function(), fit);
          // With 1 and 2, a function for 1 and -1 still plays well for one side.
          found |= fit.playsToWin() && !(fit.binding().marks().x() instanceof Value.Numeric);
        } else if (rival != null && isAsGoodWithOtherMarks(fit, rival)) {
          asGood.putIfAbsent(List.of(fit.binding().function(), fit.binding().marks()), fit);
        }
      }
      if (found) {
        break;
      }
    }
    List<PlayerFit> fits = ranked(best.values());
    fits.addAll(asGood.values());
    return fits;
  }

  /** With the wrong marks, a search may block where it seems to win. */
  private static boolean isAsGoodWithOtherMarks(PlayerFit fit, PlayerFit rival) {
    return fit.playsToWin()
        && fit.score() == rival.score()
        && !fit.binding().marks().equals(rival.binding().marks());
  }

  /**
   * Games that O began are a last resort: a player that remembers boards, but not whose turn it
   * was, would carry wrong values from them into its real games.
   */
  private List<PlayerFit> duel(List<Binding> candidates) {
    List<Binding> moving = moving(candidates, Mark.X);
    List<PlayerFit> fits = play(moving, Duels.begunBy(Mark.X));
    for (PlayerFit fit : fits) {
      if (fit.isAtHomeIn(Mark.X)) {
        return fits;
      }
    }
    List<Binding> rest = new ArrayList<>(candidates);
    rest.removeAll(moving);
    moving.addAll(moving(rest, Mark.O));
    return play(moving, Duels.ALL);
  }

  /** The bindings that get a legal move in one duel of either seat. */
  private List<Binding> moving(List<Binding> candidates, Mark first) {
    List<Situation> duels = Duels.begunBy(first);
    List<Binding> moving = new ArrayList<>();
    for (PlayerFit fit : play(candidates, List.of(duels.get(0), duels.get(Duels.FOR_EACH_SEAT)))) {
      if (fit.madeAnyMove()) {
        moving.add(fit.binding());
      }
    }
    return moving;
  }

  /**
   * Once a function makes legal moves its layout and blank are known, and only its marks may be
   * others.
   */
  private static boolean mayImprove(@Nullable PlayerFit known, Binding binding) {
    return known == null
        || known.moves().contains(-1)
        || (known.binding().marks().blank().equals(binding.marks().blank())
            && known.binding().layout().equals(binding.layout()));
  }

  private static List<List<Binding>> byMarks(List<Binding> candidates) {
    Map<CellValues, List<Binding>> groups = new LinkedHashMap<>();
    for (Binding candidate : candidates) {
      for (Binding binding : candidate.withEachBlank()) {
        groups.computeIfAbsent(binding.marks(), marks -> new ArrayList<>()).add(binding);
      }
    }
    return new ArrayList<>(groups.values());
  }

  /** Of two that play alike, the one with fewer arguments is the one that the program calls. */
  private static List<PlayerFit> ranked(Iterable<PlayerFit> fits) {
    List<PlayerFit> ranked = new ArrayList<>();
    for (PlayerFit fit : fits) {
      int place = 0;
      while (place < ranked.size() && rank(ranked.get(place)) >= rank(fit)) {
        place++;
      }
      ranked.add(place, fit);
    }
    return ranked;
  }

  private static int rank(PlayerFit fit) {
    int forItsName = NameHint.STRONGEST.isIn(fit.binding().function()) ? 1 : 0;
    return 20 * fit.score() - 2 * fit.binding().arguments().size() + forItsName;
  }

  private List<PlayerFit> play(List<Binding> some, List<Situation> duels) {
    List<PlayerFit> fits = new ArrayList<>();
    for (Trial trial : caller.probe(some, any -> duels)) {
      fits.add(PlayerFit.of(trial, options));
    }
    return fits;
  }
}
