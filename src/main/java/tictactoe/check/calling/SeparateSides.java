package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.check.convention.CellSets;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.Layout;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Value;

/**
 * The ways to call a function that has no one board: each side has a list of its cells' numbers, or
 * a board of ones and zeros to itself.
 */
public final class SeparateSides {
  private static final CellValues MARKS = CellValues.USUAL.withBlank(Value.of(0));
  private static final List<Layout> NUMBERINGS = List.of(Layout.FLAT, Layout.FROM_1);
  private static final List<Layout> SHAPES = List.of(Layout.FLAT, Layout.ROWS);

  private final Signature function;
  private final Evidence evidence;
  private final List<Variable> variables;
  private final List<Binding> bindings = new ArrayList<>();

  private SeparateSides(Signature function, Evidence evidence) {
    this.function = function;
    this.evidence = evidence;
    variables = evidence.listing().variables();
  }

  public static List<Binding> of(Signature function, Evidence evidence) {
    SeparateSides ways = new SeparateSides(function, evidence);
    ways.add(List.of(Input.OWN_CELLS), Map.of(), NUMBERINGS);
    ways.add(List.of(Input.CELLS_BY_MARK, Input.EITHER_MARK), Map.of(), NUMBERINGS);
    for (Variable variable : ways.variables) {
      if (mayHoldEitherSide(variable)) {
        ways.add(List.of(), Map.of(variable.name(), Input.OWN_CELLS), NUMBERINGS);
      }
    }
    ways.addPair(Input.X_CELLS, Input.O_CELLS, NUMBERINGS);
    ways.addPair(Input.O_CELLS, Input.X_CELLS, NUMBERINGS);
    ways.addPair(Input.X_BOARD, Input.O_BOARD, SHAPES);
    ways.addPair(Input.O_BOARD, Input.X_BOARD, SHAPES);
    return ways.bindings;
  }

  /** A field of each player, or a global that is set at each move. Any other list is one side's. */
  private static boolean mayHoldEitherSide(Variable variable) {
    String value = variable.value().shown();
    return value.equals("undefined")
        || (value.equals("[]") && NameHint.isAPlayersField(variable.name()));
  }

  /** As the two arguments, or in two variables that stand together and start alike. */
  private void addPair(Input first, Input second, List<Layout> layouts) {
    add(List.of(first, second), Map.of(), layouts);
    int cells = layouts.equals(SHAPES) ? CellSets.CELLS : 0;
    for (int i = 1; i < variables.size(); i++) {
      Variable one = variables.get(i - 1);
      Variable next = variables.get(i);
      boolean areTwins = one.value().equals(next.value()) && first.suits(one) && first.suits(next);
      if (areTwins && one.value().flatten().size() == cells) {
        Map<String, Input> sides = Map.of(one.name(), first, next.name(), second);
        add(List.of(), sides, layouts);
        add(List.of(Input.EITHER_MARK), sides, layouts);
      }
    }
  }

  private void add(List<Input> arguments, Map<String, Input> sides, List<Layout> layouts) {
    List<Variable> parameters = function.parameters();
    boolean suits = parameters.size() == arguments.size();
    for (int i = 0; suits && i < arguments.size(); i++) {
      suits = arguments.get(i).suits(parameters.get(i));
    }
    if (!suits) {
      return;
    }
    Map<String, Input> set = new GameVariables(evidence, function.name(), MARKS).marks();
    for (Variable variable : variables) {
      Input side = sides.get(variable.name());
      if (side != null) {
        set.put(variable.name(), side);
      }
    }
    for (Layout layout : layouts) {
      List<Value> blanks = List.of(MARKS.blank());
      bindings.add(new Binding(function, arguments, set, layout, MARKS, blanks, false));
    }
  }
}
