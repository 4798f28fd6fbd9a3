package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.check.convention.CellValues;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;

/** What a program's plain variables may stand for: a player's mark, the turn or a move count. */
public final class GameVariables {
  private final List<Variable> variables;
  private final Set<String> mentions;
  private final CellValues marks;

  /** For one function, when it is given these marks. */
  public GameVariables(Evidence evidence, String function, CellValues marks) {
    this.variables = evidence.listing().variables();
    this.mentions = evidence.source().within(function).mentions();
    this.marks = marks;
  }

  /** Those that are set for every call: the turn, and marks that the players have yet to choose. */
  Map<String, Input> marks() {
    Map<String, Input> meanings = new LinkedHashMap<>();
    List<String> unchosen = new ArrayList<>();
    for (Variable variable : variables) {
      if (isTheTurn(variable)) {
        if (mayBeRead(variable)) {
          meanings.put(variable.name(), Input.MARK);
        }
      } else if (isUnset(variable)
          && mayHoldAMark(variable)
          && NameHint.isASides(variable.name())) {
        unchosen.add(variable.name());
      }
    }
    for (int i = 0; i < unchosen.size(); i++) {
      Input side = i % 2 == 0 ? Input.X_MARK : Input.O_MARK;
      meanings.put(unchosen.get(i), unchosen.size() == 1 ? Input.MARK : side);
    }
    return meanings;
  }

  /** The plain variables that the function may read, and that a game may change. */
  public List<Variable> changeable() {
    List<Variable> changeable = new ArrayList<>(variables);
    changeable.removeIf(
        variable ->
            !variable.value().isPlain()
                || !mayBeRead(variable)
                || NameHint.isAConstants(variable.name())
                || NameHint.WINS.isIn(variable.name()));
    return changeable;
  }

  /**
   * Whether the function reads nothing that a trial left as it was before the game, such as the
   * last move. A variable that it was seen to set, a text, and the size do not count.
   */
  public boolean wereAllSetIn(Trial trial) {
    List<Variable> unset = changeable();
    for (Variable variable : variables) {
      if (variable.value().flatten().isEmpty() && mayBeRead(variable)) {
        unset.add(variable);
      }
    }
    unset.removeIf(
        variable ->
            trial.binding.variables().containsKey(variable.name())
                || holdsAMark(variable)
                || !variable.value().asText().isEmpty()
                || variable.value().asInt() == 3);
    for (Reply reply : trial.differentReplies) {
      unset.removeIf(variable -> reply.assigned().parts().containsKey(variable.name()));
    }
    return unset.isEmpty();
  }

  /** A binding that also sets each variable that is named like a count of the moves. */
  public Binding counting(Binding binding) {
    Binding counting = binding;
    for (Variable variable : changeable()) {
      if (variable.value().equals(Value.of(0)) && NameHint.MOVE_COUNT.isIn(variable.name())) {
        counting = counting.withVariable(variable.name(), Input.MOVES_MADE);
      }
    }
    return counting;
  }

  /** What a variable might stand for, judging by the value that it starts with. */
  public List<Input> possibleMeanings(Variable variable) {
    List<Input> meanings = new ArrayList<>();
    if (isTheTurn(variable) || isOnlyHolderOfAMark(variable)) {
      meanings.addAll(List.of(Input.MARK, Input.OTHER_MARK));
    }
    switch (variable.value().shown()) {
      case "0" -> meanings.addAll(List.of(Input.MOVES_MADE, Input.MOVES_BEFORE, Input.BLANKS_LEFT));
      case "1" ->
          meanings.addAll(List.of(Input.MOVE_NUMBER, Input.MOVES_MADE, Input.PLAYER_NUMBER));
      case "9" -> meanings.add(Input.BLANKS_LEFT);
      case "true", "false" -> meanings.addAll(List.of(Input.IS_X, Input.IS_O));
      default -> {}
    }
    return meanings;
  }

  private boolean mayBeRead(Variable variable) {
    return mentions.isEmpty() || mentions.contains(NameHint.simple(variable.name()));
  }

  private boolean isTheTurn(Variable variable) {
    return NameHint.TURN.isIn(variable.name())
        && mayHoldAMark(variable)
        && (isUnset(variable) || holdsAMark(variable));
  }

  /** Where another variable holds the other mark, the two are the players' and never change. */
  private boolean isOnlyHolderOfAMark(Variable variable) {
    for (Variable other : variables) {
      if (holdsAMark(other) && !other.value().equals(variable.value())) {
        return false;
      }
    }
    return holdsAMark(variable);
  }

  private boolean holdsAMark(Variable variable) {
    return variable.value().equals(marks.x()) || variable.value().equals(marks.o());
  }

  private static boolean mayHoldAMark(Variable variable) {
    return Input.MARK.suits(variable) && !NameHint.NO_MARK.isIn(variable.name());
  }

  private boolean isUnset(Variable variable) {
    boolean isAnEnum = variable.hasType() && !variable.type().equals("text");
    return (Replies.isNoValue(variable.value()) || variable.value().word().isEmpty())
        && (!isAnEnum || marks.x().bare().startsWith(variable.type()));
  }
}
