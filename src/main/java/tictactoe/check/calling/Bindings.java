package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.Layout;
import tictactoe.check.convention.StartingBoard;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Value;

/** Lists the ways in which one function might be called, the most likely first. */
public final class Bindings {
  private static final int MAX_BOARD_VARIABLES = 3;

  private final Evidence evidence;
  private final Signature function;
  private final CheckOptions options;
  private final boolean onlyEvident;
  private final MarkGuesses guesses;
  private final Map<CellValues, Map<String, Input>> turnsByMarks = new LinkedHashMap<>();
  private final List<Binding> bindings = new ArrayList<>();

  /** With {@code onlyEvident}, no way goes against the program's starting board or its marks. */
  public Bindings(
      Evidence evidence, Signature function, CheckOptions options, boolean onlyEvident) {
    this.evidence = evidence;
    this.function = function;
    this.options = options;
    this.onlyEvident = onlyEvident;
    guesses = new MarkGuesses(evidence, function.name());
  }

  /**
   * A binding for each place of the board, layout and pair of marks, with its most likely blank.
   *
   * @param patterns what the parameters other than the board might stand for
   */
  public List<Binding> following(List<List<Input>> patterns) {
    List<Variable> holders = boardVariables();
    for (List<Input> pattern : patterns) {
      List<Input> arguments = arguments(pattern, -1);
      for (int i = 0; arguments != null && i < Math.min(holders.size(), MAX_BOARD_VARIABLES); i++) {
        add(arguments, holders.get(i));
      }
    }
    int count = function.parameters().size();
    for (List<Input> pattern : patterns) {
      for (int place = 0; place < count; place++) {
        List<Input> arguments = arguments(pattern, place);
        if (arguments != null && (place == 0 || place == count - 1)) {
          add(arguments, function.parameters().get(place));
        }
      }
    }
    return bindings;
  }

  /** The bindings that pass the board first, and leave out the other arguments. */
  public List<Binding> withOnlyTheBoard() {
    add(List.of(Input.BOARD), function.parameters().get(0));
    return bindings;
  }

  /** Those that the function names come first. */
  private List<Variable> boardVariables() {
    Set<String> mentions = evidence.source().within(function.name()).mentions();
    List<Variable> named = new ArrayList<>();
    List<Variable> others = new ArrayList<>();
    for (Variable variable : evidence.boardVariables()) {
      (mentions.contains(NameHint.simple(variable.name())) ? named : others).add(variable);
    }
    named.addAll(others);
    return named;
  }

  /** The pattern, with the board at a place or with -1 nowhere; null if that does not suit. */
  private @Nullable List<Input> arguments(List<Input> pattern, int boardPlace) {
    List<Input> arguments = new ArrayList<>();
    int used = 0;
    for (Variable parameter : function.parameters()) {
      Input input;
      if (arguments.size() == boardPlace) {
        input = Input.BOARD;
      } else if (NameHint.BETA.isIn(parameter.name())) {
        input = Input.BETA;
      } else if (NameHint.ALPHA.isIn(parameter.name())) {
        input = Input.ALPHA;
      } else if (used < pattern.size()) {
        input = pattern.get(used++);
      } else {
        return null;
      }
      if (!input.suits(parameter)) {
        return null;
      }
      arguments.add(input);
    }
    return used == pattern.size() ? arguments : null;
  }

  private void add(List<Input> arguments, Variable holder) {
    boolean isPassed = arguments.contains(Input.BOARD);
    List<StartingBoard> starts = startingBoards(holder, isPassed);
    CellValues given = options.marks();
    String type = holder.elementType();
    Set<Layout> layouts = layouts(holder, starts);
    for (CellValues pair : given == null ? guesses.pairs(type, onlyEvident) : List.of(given)) {
      if (givesTextForANumber(arguments, pair) && !type.equals("number")) {
        continue;
      }
      List<Value> allBlanks = blanks(pair, type, starts);
      for (Layout layout : layouts) {
        List<Value> blanks = new ArrayList<>(allBlanks);
        blanks.removeIf(
            blank -> layout.isJoined() && !layout.holds(pair.withBlank(blank).blankAt(0)));
        if (!blanks.isEmpty() && layout.holds(pair.x()) && layout.holds(pair.o())) {
          Map<String, Input> variables = variables(holder, isPassed, layout, pair);
          CellValues marks = pair.withBlank(blanks.get(0));
          boolean isShown = showsItsBoard(starts);
          bindings.add(new Binding(function, arguments, variables, layout, marks, blanks, isShown));
        }
      }
    }
  }

  /** A function that is passed a board may also read the global one, or call one that does. */
  private Map<String, Input> variables(
      Variable holder, boolean isPassed, Layout layout, CellValues pair) {
    Variable board = isPassed ? evidence.mainBoardVariable() : holder;
    Map<String, Input> variables = new LinkedHashMap<>();
    if (board != null && layout.suits(board) && board.type().equals(holder.type())) {
      variables.put(board.name(), Input.BOARD);
    }
    variables.putAll(
        turnsByMarks.computeIfAbsent(
            pair, marks -> new GameVariables(evidence, function.name(), marks).marks()));
    return variables;
  }

  private boolean showsItsBoard(List<StartingBoard> starts) {
    boolean hasBlank = options.marks() != null;
    for (StartingBoard start : starts) {
      hasBlank |= start.blank() != null;
    }
    return onlyEvident && hasBlank && (options.shape() != null || !starts.isEmpty());
  }

  private boolean givesTextForANumber(List<Input> arguments, CellValues pair) {
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).isAMark() && function.parameters().get(i).type().equals("number")) {
        return pair.x() instanceof Value.Chars;
      }
    }
    return false;
  }

  private List<StartingBoard> startingBoards(Variable holder, boolean isPassed) {
    StartingBoard own = isPassed ? null : StartingBoard.of(holder.value(), holder.hasType());
    List<StartingBoard> starts = new ArrayList<>();
    if (own == null || own.blank() == null) {
      starts.addAll(evidence.startingBoards());
    }
    if (own != null) {
      starts.add(own);
    }
    starts.removeIf(start -> !start.layout().suits(holder));
    return starts;
  }

  private Set<Layout> layouts(Variable holder, List<StartingBoard> starts) {
    Set<Layout> layouts = new LinkedHashSet<>();
    for (StartingBoard start : starts) {
      layouts.add(start.layout());
    }
    if (layouts.isEmpty() || !onlyEvident || options.shape() != null) {
      layouts.addAll(Layout.COMMON);
    }
    // An exercise that speaks of nine cells means a list, and not a string.
    boolean mayBeJoined = options.fit() || !options.answers().isNothing();
    layouts.removeIf(
        layout ->
            !layout.suits(holder)
                || (layout.isJoined() && !mayBeJoined)
                || (options.shape() != null && options.shape() != layout.shape()));
    return layouts;
  }

  private List<Value> blanks(CellValues pair, String type, List<StartingBoard> starts) {
    if (options.marks() != null) {
      return List.of(pair.blank());
    }
    Set<Value> blanks = new LinkedHashSet<>();
    for (StartingBoard start : starts) {
      if (start.blank() != null) {
        blanks.add(start.blank());
      }
    }
    if (blanks.isEmpty() || !onlyEvident) {
      blanks.addAll(guesses.blanks(pair, type));
    }
    blanks.removeIf(blank -> !pair.withBlank(blank).areDifferent());
    return new ArrayList<>(blanks);
  }
}
