package tictactoe.check.winner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.calling.Binding;
import tictactoe.check.calling.Bindings;
import tictactoe.check.calling.Caller;
import tictactoe.check.calling.Evidence;
import tictactoe.check.calling.GameVariables;
import tictactoe.check.calling.Input;
import tictactoe.check.calling.Replies;
import tictactoe.check.calling.SeparateSides;
import tictactoe.check.calling.Trial;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Layout;
import tictactoe.check.convention.Position;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;

/**
 * Finds how one function wants to be called. Trying every combination on every board would take too
 * long, so it settles one part at a time on a sample of boards (coordinate descent): first the
 * arguments, layout and marks, then the blank, then the variables.
 */
final class WinnerFitter {
  /** What the parameters beside the board may stand for. */
  private static final List<List<Input>> PATTERNS =
      List.of(
          List.of(),
          List.of(Input.EITHER_MARK),
          List.of(Input.MARK),
          List.of(Input.MOVES_MADE),
          List.of(Input.MOVE_NUMBER),
          List.of(Input.PLAYER_NUMBER),
          List.of(Input.IS_X),
          List.of(Input.SIZE),
          List.of(Input.LAST_CELL),
          List.of(Input.X_MARK, Input.O_MARK),
          List.of(Input.LAST_CELL, Input.MARK),
          List.of(Input.MARK, Input.LAST_CELL),
          List.of(Input.LAST_CELL_FROM_1, Input.MARK),
          List.of(Input.MARK, Input.LAST_CELL_FROM_1),
          List.of(Input.LAST_ROW, Input.LAST_COLUMN),
          List.of(Input.SIZE, Input.MOVES_MADE),
          List.of(Input.SIZE, Input.EITHER_MARK),
          List.of(Input.EITHER_MARK, Input.SIZE),
          List.of(Input.EITHER_MARK, Input.MOVES_MADE),
          List.of(Input.LAST_ROW, Input.LAST_COLUMN, Input.MARK),
          List.of(Input.LAST_ROW, Input.LAST_COLUMN, Input.IS_X),
          List.of(Input.MARK, Input.LAST_ROW, Input.LAST_COLUMN));

  private static final int MAX_VALUES_IN_AN_ANSWER = 5;

  private final Caller caller;
  private final Evidence evidence;
  private final CheckOptions options;
  private final boolean onlyEvident;

  /** With {@code onlyEvident}, it fits only what the options and the program leave open. */
  WinnerFitter(Caller caller, Evidence evidence, CheckOptions options, boolean onlyEvident) {
    this.caller = caller;
    this.evidence = evidence;
    this.options = options;
    this.onlyEvident = onlyEvident;
  }

  /** The ways in which a function might be called. */
  private List<Binding> candidates(Signature function) {
    List<Binding> all = new ArrayList<>();
    List<Variable> parameters = function.parameters();
    if (parameters.size() > 1 && !parameters.get(0).hasType()) {
      // JavaScript lets a caller leave the later parameters out.
      all.addAll(new Bindings(evidence, function, options, onlyEvident).withOnlyTheBoard());
    }
    all.addAll(new Bindings(evidence, function, options, onlyEvident).following(PATTERNS));
    Question asks = options.asks();
    all.removeIf(
        each -> asks != null && each.passes(Input.EITHER_MARK) != (asks == Question.HAS_WON));
    return all;
  }

  /** The function's sheet on the sample, or null if it does not seem to look for wins. */
  @Nullable Marksheet fit(Signature function, boolean tryHard) {
    Marksheet onABoard = onOneBoard(candidates(function), tryHard);
    boolean mayBeApart = options.fit() || !options.answers().isNothing();
    Marksheet apart =
        mayBeApart && (onABoard == null || !onABoard.passes()) ? withSidesApart(function) : null;
    return apart != null && (onABoard == null || apart.misfit < onABoard.misfit) ? apart : onABoard;
  }

  private @Nullable Marksheet onOneBoard(List<Binding> candidates, boolean tryHard) {
    Marksheet best = withBestLayout(candidates);
    if (best == null && tryHard && !candidates.isEmpty() && overflow(candidates.get(0)) == null) {
      // It may say "tie" to all until the blank is right, or look only from the fifth move on.
      List<Binding> more = new ArrayList<>();
      GameVariables variables = variablesOf(candidates.get(0));
      for (Binding candidate : candidates) {
        more.addAll(variables.counting(candidate).withEachBlank());
      }
      best = withBestLayout(more);
    }
    if (best == null) {
      return null;
    }
    best = withBestMeanings(withBestBlank(best));
    return best.looksForWins() ? withItsOwnMarks(best, candidates) : null;
  }

  /** Only a close fit counts, because a program may number its cells as a magic square. */
  private @Nullable Marksheet withSidesApart(Signature function) {
    Marksheet best = BestFit.among(onSample(responsive(SeparateSides.of(function, evidence))));
    best = best == null ? null : withBestMeanings(best);
    return best != null && best.fitsClosely() ? best : null;
  }

  /** Under any other layout most lines are missed, so the first that shows them is the one. */
  private @Nullable Marksheet withBestLayout(List<Binding> candidates) {
    Marksheet best = null;
    List<Binding> untried = new ArrayList<>(candidates);
    while (!untried.isEmpty() && (best == null || !best.fitsClosely())) {
      Layout layout = untried.get(0).layout();
      List<Binding> alike = new ArrayList<>(untried);
      alike.removeIf(binding -> !binding.layout().equals(layout));
      untried.removeIf(binding -> binding.layout().equals(layout));
      Marksheet sheet = withBestMarks(responsive(alike));
      // A string cannot be written to, which would hide that fault.
      boolean isFair = sheet != null && (best == null || !layout.isJoined() || sheet.fitsClosely());
      best = isFair ? BestFit.better(best, sheet) : best;
    }
    return best;
  }

  /** The likeliest marks are tried first, and alone if they leave nothing to improve. */
  private @Nullable Marksheet withBestMarks(List<Binding> bindings) {
    List<Binding> likeliest = new ArrayList<>(bindings);
    likeliest.removeIf(binding -> !binding.marks().equals(bindings.get(0).marks()));
    Marksheet best = BestFit.among(onSample(likeliest));
    if (best != null && best.passes()) {
      return best;
    }
    List<Binding> others = new ArrayList<>(bindings);
    others.removeIf(binding -> binding.marks().equals(bindings.get(0).marks()));
    return BestFit.better(best, BestFit.among(onSample(others)));
  }

  /**
   * A function that does as well with marks that no one uses was not written for those that suit it
   * best. They only hide what it does wrong with the likeliest marks, so those are its own.
   */
  private Marksheet withItsOwnMarks(Marksheet best, List<Binding> candidates) {
    Binding binding = best.binding;
    Value blank = binding.marks().blank();
    CellValues own = binding.marks();
    for (int i = candidates.size() - 1; i >= 0; i--) {
      Binding candidate = candidates.get(i);
      boolean isAlike =
          candidate.arguments().equals(binding.arguments())
              && candidate.variables().keySet().containsAll(binding.boardVariables());
      own = isAlike ? candidate.marks().withBlank(blank) : own;
    }
    boolean areLetters = own.x() instanceof Value.Chars;
    if (own.equals(binding.marks())
        || !own.areDifferent()
        || !(areLetters || own.o().equals(Value.of(2)))) {
      return best;
    }
    CellValues strangers =
        areLetters
            ? new CellValues(Value.of("P"), Value.of("Q"), blank)
            : new CellValues(Value.of(7), Value.of(8), blank);
    List<Marksheet> sheets =
        onSample(List.of(binding.withMarks(own), binding.withMarks(strangers)));
    // A mark of 0 is falsy, which may send X's wins down another path by chance.
    boolean isByChance =
        binding.marks().x().equals(Value.of(0))
            && blank instanceof Value.Chars
            && sheets.get(0).noticesMostLines();
    return isByChance || sheets.get(1).misfit <= best.misfit ? sheets.get(0) : best;
  }

  /** The bindings under which a win and an open board do not get the same reply. */
  private List<Binding> responsive(List<Binding> candidates) {
    List<Binding> responsive = new ArrayList<>();
    for (Trial trial : caller.probe(candidates, any -> Situations.SCREEN)) {
      if (trial.differentReplies.size() > 1 && responds(trial)) {
        responsive.add(trial.binding);
      }
    }
    return responsive;
  }

  private static boolean responds(Trial trial) {
    Set<List<Value>> outcomes = new HashSet<>();
    for (Reply reply : trial.differentReplies) {
      outcomes.add(
          Replies.answered(reply)
              ? List.of(Replies.valueOf(reply), Replies.effectsOf(reply))
              : List.of());
    }
    // On the open board, which comes last, a game waits for a move and a helper gives a board back.
    Reply open = trial.replyAt(Situations.SCREEN.size() - 1);
    boolean hasAnotherJob =
        open.ending().waits() || open.value().flatten().size() > MAX_VALUES_IN_AN_ANSWER;
    return outcomes.size() > 1 && !hasAnotherJob && trial.firstStopped() == null;
  }

  private Marksheet withBestMeanings(Marksheet start) {
    Marksheet sheet = start;
    GameVariables variables = variablesOf(sheet.binding);
    for (Variable variable : variables.changeable()) {
      List<Binding> variants = new ArrayList<>();
      for (Input meaning : variables.possibleMeanings(variable)) {
        variants.add(sheet.binding.withVariable(variable.name(), meaning));
      }
      Marksheet best = sheet.misfit == 0 ? null : BestFit.among(onSample(variants));
      sheet = best != null && best.misfit < sheet.misfit ? best : sheet;
    }
    return sheet;
  }

  private GameVariables variablesOf(Binding binding) {
    return new GameVariables(evidence, binding.function(), binding.marks());
  }

  /** One that passes can only gain an answer for ties, and that would show on any open board. */
  private Marksheet withBestBlank(Marksheet sheet) {
    boolean isSettled = sheet.passes() && !sheet.binding.marks().isNumbered();
    if (isSettled && (sheet.ties || !dependsOnTheBlank(sheet, Situations.OPEN))) {
      return sheet;
    }
    return withBestBlank(sheet, Situations.SAMPLE);
  }

  private Marksheet withBestBlank(Marksheet sheet, List<Position> positions) {
    List<Binding> bindings = sheet.binding.withEachBlank();
    Marksheet best = bindings.size() < 2 ? null : BestFit.amongBlanks(on(positions, bindings));
    return best == null ? sheet : best;
  }

  private boolean dependsOnTheBlank(Marksheet sheet, Position position) {
    List<Binding> bindings = sheet.binding.withEachBlank();
    Set<List<Reply>> outcomes = new HashSet<>();
    for (Trial trial : caller.probe(bindings, each -> Situations.on(List.of(position), each))) {
      outcomes.add(trial.differentReplies);
    }
    return outcomes.size() > 1;
  }

  /** Marks a function on every board, by the binding that suited it on the sample. */
  Marksheet onAllBoards(Marksheet onSample) {
    Marksheet sheet = onAllBoardsAsRead(onSample);
    if (sheet.passes()
        || sheet.trial.firstStopped() != null
        || !dependsOnTheBlank(sheet, sheet.failures.get(0).position())) {
      return sheet;
    }
    // The sample may have missed what tells two blanks apart, so it gains a board that failed.
    List<Position> more = new ArrayList<>(Situations.SAMPLE);
    more.add(0, sheet.failures.get(0).position());
    Marksheet other = withBestBlank(onSample, more);
    if (other.binding.marks().equals(sheet.binding.marks())) {
      return sheet;
    }
    Marksheet second = onAllBoardsAsRead(other);
    return second.misfit < sheet.misfit ? second : sheet;
  }

  /** The reading is learned again only if the sample left an answer unexplained. */
  Marksheet onAllBoardsAsRead(Marksheet onSample) {
    Binding binding = onSample.binding;
    Trial trial = new Trial(binding, Situations.on(AllBoards.positions(), binding));
    Reply sameOnAll = onSample.trial.firstStopped();
    sameOnAll = sameOnAll == null && !onSample.passes() ? overflow(binding) : sameOnAll;
    if (sameOnAll == null) {
      trial = caller.ask(binding, trial.situations, Caller.ANSWER_MS);
    } else {
      trial.fillWith(sameOnAll); // Waiting, or filling the stack, for each would take minutes.
    }
    Marksheet sheet = new Marksheet(trial, onSample.reading, options.ties());
    boolean isUnexplained = !sheet.passes() && sheet.failures.get(0).claim() == Claim.NONE;
    return isUnexplained && options.fit() ? Marksheet.of(trial, options) : sheet;
  }

  /**
   * The sheet on the sample of a function that nothing fits, called in the way that gets furthest.
   * It is null if the function cannot be given a board at all.
   *
   * @param like a binding whose board and marks it must have, or null
   */
  @Nullable Marksheet force(Signature function, @Nullable Binding like) {
    List<Binding> candidates = candidates(function);
    if (like != null) {
      candidates.removeIf(binding -> !binding.layout().equals(like.layout()));
      candidates.replaceAll(binding -> binding.withMarks(like.marks()));
    }
    Trial best = null;
    for (Trial trial : caller.probe(candidates, any -> Situations.WON_AND_OPEN)) {
      best = best == null || reach(trial) > reach(best) ? trial : best;
    }
    if (best == null) {
      return null;
    }
    Binding binding = best.binding;
    Reply overflow = overflow(binding);
    Trial trial = new Trial(binding, Situations.on(Situations.SAMPLE, binding));
    if (overflow == null) {
      trial = caller.ask(binding, trial.situations, Caller.ANSWER_MS);
    } else {
      trial.fillWith(overflow);
    }
    return Marksheet.of(trial, options);
  }

  /** How far a call gets. One that throws only on the won board has found the win. */
  private static int reach(Trial trial) {
    Reply won = trial.replyAt(0);
    int reach = Replies.explainsItself(won) ? 2 : 0;
    if (Replies.answered(trial.replyAt(1))) {
      reach = Replies.answered(won) ? 1 : 3;
    }
    Binding binding = trial.binding;
    return 4 * reach
        + (binding.passesOnlyBoardAndMark() ? 2 : 0)
        + (binding.passes(Input.BOARD) ? 1 : 0);
  }

  /** The error of a function that overflows the stack on a won and an open board, or null. */
  private @Nullable Reply overflow(Binding binding) {
    Trial trial = caller.probe(List.of(binding), any -> Situations.WON_AND_OPEN).get(0);
    boolean both =
        Replies.isStackOverflow(trial.replyAt(0)) && Replies.isStackOverflow(trial.replyAt(1));
    return both ? trial.replyAt(0) : null;
  }

  List<Marksheet> onSample(List<Binding> some) {
    return on(Situations.SAMPLE, some);
  }

  private List<Marksheet> on(List<Position> positions, List<Binding> some) {
    List<Marksheet> sheets = new ArrayList<>();
    for (Trial trial : caller.probe(some, each -> Situations.on(positions, each))) {
      sheets.add(Marksheet.of(trial, options));
    }
    return sheets;
  }
}
