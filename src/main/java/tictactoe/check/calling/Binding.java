package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.Layout;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Value;
import tictactoe.internal.Sentence;

/**
 * One way to call one function.
 *
 * @param arguments what each parameter stands for
 * @param variables what each variable stands for that is set before the call
 * @param layout how the board is written
 * @param marks what its cells hold
 * @param blanks the blanks that the program might use, the most likely first
 * @param showsItsBoard whether the options or the program's starting board give the layout and the
 *     blank, so that they are no guess
 */
public record Binding(
    Signature signature,
    List<Input> arguments,
    Map<String, Input> variables,
    Layout layout,
    CellValues marks,
    List<Value> blanks,
    boolean showsItsBoard) {

  public String function() {
    return signature.name();
  }

  public Call callIn(Situation situation) {
    List<Value> values = new ArrayList<>(arguments.size());
    for (int i = 0; i < arguments.size(); i++) {
      values.add(arguments.get(i).valueIn(situation, layout, marks));
    }
    Map<String, Value> set = variables.isEmpty() ? Map.of() : new LinkedHashMap<>();
    variables.forEach((name, input) -> set.put(name, input.valueIn(situation, layout, marks)));
    return new Call(function(), values, set);
  }

  public boolean passes(Input input) {
    return arguments.contains(input);
  }

  public boolean passesLastMove() {
    return passes(Input.LAST_CELL) || passes(Input.LAST_CELL_FROM_1) || passes(Input.LAST_ROW);
  }

  /**
   * Whether every parameter gets the board or a side's mark, and not one that is named otherwise.
   */
  public boolean passesOnlyBoardAndMark() {
    List<Variable> parameters = signature.parameters();
    for (int i = 0; i < arguments.size(); i++) {
      String name = parameters.get(i).name();
      boolean isForASide = NameHint.isASides(name) && !NameHint.isABoards(name);
      if (arguments.get(i) == Input.BOARD ? isForASide : arguments.get(i) != Input.EITHER_MARK) {
        return false;
      }
    }
    return passesAllArguments();
  }

  public boolean passesAllArguments() {
    return arguments.size() == signature.parameters().size();
  }

  /** Whether the board is passed to a parameter that is named for it. */
  public boolean passesBoardByName() {
    int place = arguments.indexOf(Input.BOARD);
    return place >= 0 && NameHint.isABoards(signature.parameters().get(place).name());
  }

  /** The variable that is set to the board, if there is one. */
  public List<String> boardVariables() {
    List<String> names = new ArrayList<>(variables.keySet());
    names.removeIf(name -> variables.get(name) != Input.BOARD);
    return names;
  }

  public Binding withMarks(CellValues others) {
    return new Binding(signature, arguments, variables, layout, others, blanks, showsItsBoard);
  }

  /** This binding with each of the blanks that the program might use. */
  public List<Binding> withEachBlank() {
    List<Binding> bindings = new ArrayList<>();
    for (Value blank : blanks) {
      bindings.add(withMarks(marks.withBlank(blank)));
    }
    return bindings;
  }

  public Binding withVariable(String name, Input input) {
    Map<String, Input> more = new LinkedHashMap<>(variables);
    more.put(name, input);
    return new Binding(signature, arguments, more, layout, marks, blanks, showsItsBoard);
  }

  /** This binding with null in place of one input. */
  public Binding without(Input input) {
    List<Input> others = new ArrayList<>();
    for (Input argument : arguments) {
      others.add(argument == input ? Input.NOTHING : argument);
    }
    Map<String, Input> set = new LinkedHashMap<>();
    variables.forEach((name, meaning) -> set.put(name, meaning == input ? Input.NOTHING : meaning));
    return new Binding(signature, others, set, layout, marks, blanks, showsItsBoard);
  }

  /** Whether the two have the same shape and marks. */
  public boolean writesBoardsLike(Binding other) {
    return layout.shape() == other.layout.shape() && marks.equals(other.marks);
  }

  /** A sentence such as: Called as checkWin(rows, player), with "X" and "O" for the marks… */
  public Sentence describe() {
    List<String> labels = new ArrayList<>();
    boolean keepsSidesApart = false;
    for (Input argument : arguments) {
      labels.add(label(argument));
      keepsSidesApart |= argument.keepsSidesApart();
    }
    List<String> assignments = new ArrayList<>();
    for (Map.Entry<String, Input> variable : variables.entrySet()) {
      if (variable.getValue() != Input.BOARD || !passes(Input.BOARD)) {
        assignments.add(variable.getKey() + " = " + label(variable.getValue()));
      }
      keepsSidesApart |= variable.getValue().keepsSidesApart();
    }
    String call = function() + "(" + String.join(", ", labels) + ")";
    Object how =
        assignments.isEmpty()
            ? call
            : Sentence.of("called.after", call, String.join(", ", assignments));
    if (keepsSidesApart) {
      return Sentence.of("called.apart", how, layout.namesOf(List.of(0)));
    }
    String key = marks.isNumbered() ? "called.numbered" : "called.plain";
    return Sentence.of(key, how, marks.x().shown(), marks.o().shown(), marks.blankAt(0).shown());
  }

  private String label(Input input) {
    if (input != Input.BOARD) {
      return input.label();
    }
    return switch (layout.shape()) {
      case FLAT -> layout.isJoined() ? "string" : "cells";
      case ROWS -> layout.isJoined() ? "rowStrings" : "rows";
      case FROM_1 -> "cellsFrom1";
    };
  }
}
