package tictactoe.notation.internal.read;

import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Problem;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.read.text.Refusal;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * Decides from the whole board what its numbers are: in {@code X23/4O6/789} they name cells, in
 * {@code 120/010/000} they are marks and blanks, and in {@code X0./.X./...} the zero is an O.
 */
final class NumberMeanings {
  private NumberMeanings() {}

  /** Puts "x", "o" or "" in the place of each number that has a meaning. */
  static void replace(Rules rules, List<String> names) {
    int blanks = 0;
    for (String name : names) {
      blanks += Symbols.isBlank(name) ? 1 : 0;
    }
    if (blanks + count(names, "-1") == 0 && clearCellNumbers(rules, names)) {
      return;
    }
    if (count(names, "x") + count(names, "o") > 0 || onlyZeros(names, blanks)) {
      zeroAmongLetters(names, blanks);
    } else {
      numbersAsMarks(rules, names, blanks);
    }
  }

  private static boolean onlyZeros(List<String> names, int blanks) {
    return blanks > 0 && blanks + count(names, "0") == names.size();
  }

  /** Clears numbers that count the cells: from 0, from 1, or from the bottom as on a keypad. */
  private static boolean clearCellNumbers(Rules rules, List<String> names) {
    boolean fromZero = true;
    boolean fromOne = true;
    boolean keypad = rules.equals(Rules.CLASSIC);
    boolean pastZero = false;
    boolean zeroMayBeO = count(names, "x") > 0 && count(names, "o") == 0;
    for (int cell = 0; cell < names.size(); cell++) {
      int number = Text.wholeNumber(names.get(cell));
      int rowsBelow = rules.rows() - 1 - rules.row(cell);
      fromZero &= number == cell || number < 0;
      if (number > 0 || (number == 0 && !zeroMayBeO)) {
        fromOne &= number == cell + 1;
        keypad &= number == rowsBelow * rules.columns() + rules.column(cell) + 1;
        pastZero |= number > 0;
      }
    }
    if (!pastZero || !(fromZero || fromOne || keypad)) {
      return false;
    }
    rename(names, "0", fromZero ? "" : "o");
    for (int cell = 0; cell < names.size(); cell++) {
      if (Text.wholeNumber(names.get(cell)) > 0) {
        names.set(cell, "");
      }
    }
    return true;
  }

  /** Where something else is the blank, 0 is O. Else it is what lets the players take turns. */
  private static void zeroAmongLetters(List<String> names, int blanks) {
    int zeros = count(names, "0");
    int xs = count(names, "x");
    int os = count(names, "o");
    boolean fairAsBlank = Math.abs(xs - os) <= 1;
    boolean fairAsO = Math.abs(xs - os - zeros) <= 1;
    boolean numbered = zeros == 1 && names.get(0).equals("0");
    boolean isBlank = os > 0 ? fairAsBlank || os + zeros > xs + 1 || numbered : fairAsBlank;
    boolean isO = blanks > 0 || (os == 0 && fairAsO);
    if (zeros > 0 && !isBlank && !isO) {
      throw Refusal.markOrBlank("0");
    }
    rename(names, "0", isO ? "o" : "");
  }

  /** 1 is X, 2 or -1 is O, and 0 is blank, unless the numbers look like another custom. */
  private static void numbersAsMarks(Rules rules, List<String> names, int blanks) {
    String second = count(names, "2") > 0 ? "2" : "-1";
    boolean mayBeMoves = rules.columns() == 2 && rules.rows() > 2;
    if (names.contains("0") && (blanks > 0 || mayBeMoves)) {
      throw Refusal.markOrBlank("0");
    }
    Board usual = board(rules, names, "1", second);
    Board other = board(rules, names, "1", "0");
    if (blanks == 0 && likelihood(other) > likelihood(usual)) {
      throw names.contains(second)
          ? Refusal.otherBlank(usual, second, other)
          : Refusal.markOrBlank("0");
    }
    rename(names, "0", "");
    rename(names, "1", "x");
    rename(names, second, "o");
  }

  /** Most if a game gets to the board, and least if the players cannot have taken turns. */
  private static int likelihood(Board board) {
    Problem problem = Judge.judge(board).problem();
    return problem == null ? 2 : problem == Problem.TURN_COUNT ? 0 : 1;
  }

  /** The board on which these two names are the marks, and any other is a blank. */
  static Board board(Rules rules, List<String> names, String x, String o) {
    Mark[] marks = new Mark[names.size()];
    for (int cell = 0; cell < marks.length; cell++) {
      String name = names.get(cell);
      marks[cell] = name.equals(x) ? Mark.X : name.equals(o) ? Mark.O : Mark.BLANK;
    }
    return Board.of(rules, marks);
  }

  private static int count(List<String> names, String name) {
    int count = 0;
    for (String other : names) {
      count += other.equals(name) ? 1 : 0;
    }
    return count;
  }

  static void rename(List<String> names, String from, String to) {
    for (int cell = 0; cell < names.size(); cell++) {
      if (names.get(cell).equals(from)) {
        names.set(cell, to);
      }
    }
  }
}
