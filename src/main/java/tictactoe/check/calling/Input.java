package tictactoe.check.calling;

import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CellSets;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.Layout;
import tictactoe.check.convention.Position;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Value;
import tictactoe.core.Mark;

/** What a parameter or a variable may stand for, and so what it is given in each situation. */
public enum Input {
  BOARD("", "board"),
  // For a program that keeps the sides apart. See SeparateSides.
  X_CELLS("list", "cellsOfX"),
  O_CELLS("list", "cellsOfO"),
  OWN_CELLS("list", "cellsOfPlayer"),
  CELLS_BY_MARK("list", "{X: cellsOfX, O: cellsOfO}"),
  X_BOARD("list", "boardOfX"),
  O_BOARD("list", "boardOfO"),
  /** The mark of each side in turn, for a function that says whether that side has won. */
  EITHER_MARK("", "player"),
  /** The mark of the side that has just moved or, for a player, that is to move. */
  MARK("", "player"),
  OTHER_MARK("", "opponent"),
  X_MARK("", "x"),
  O_MARK("", "o"),
  /** 1 for X and 2 for O, where the cells hold something else. */
  PLAYER_NUMBER("number", "player"),
  IS_X("boolean", "isX"),
  IS_O("boolean", "isO"),
  LAST_CELL("number", "cell"),
  LAST_CELL_FROM_1("number", "cell + 1"),
  LAST_ROW("number", "row"),
  LAST_COLUMN("number", "column"),
  MOVES_MADE("number", "moves"),
  MOVES_BEFORE("number", "moves - 1"),
  MOVE_NUMBER("number", "moves + 1"),
  BLANKS_LEFT("number", "blanks"),
  // The rest are the same in every situation, and are shown as they are sent.
  SIZE("number", "3"),
  NOTHING("", "null"),
  ZERO("number", "0"),
  ALPHA("number", "-1000"),
  BETA("number", "1000");

  private final String type;
  private final String label;

  Input(String type, String label) {
    this.type = type;
    this.label = label;
  }

  /** How it is shown in a call. */
  String label() {
    return label;
  }

  public boolean isAMark() {
    return type.isEmpty() && this != BOARD && this != NOTHING;
  }

  boolean keepsSidesApart() {
    return type.equals("list");
  }

  /** Whether a parameter or variable of this type can take it. */
  boolean suits(Variable variable) {
    if (!variable.hasType()) {
      return !isAMark() || !NameHint.DEPTH.isIn(variable.name());
    }
    if (this == BOARD) {
      return variable.dimensions() > 0;
    }
    if (keepsSidesApart()) {
      return variable.type().startsWith("number[]");
    }
    if (type.isEmpty()) {
      return variable.dimensions() == 0
          && !variable.type().equals("boolean")
          && !NameHint.DEPTH.isIn(variable.name());
    }
    return variable.type().equals(type);
  }

  Value valueIn(Situation situation, Layout layout, CellValues marks) {
    Position position = situation.position();
    Mark mark = situation.mark();
    int last = situation.lastMove();
    int moves = CellSets.CELLS - position.count(Mark.BLANK);
    return switch (this) {
      case BOARD -> layout.write(position, marks);
      case X_CELLS -> layout.numbersOf(position, Mark.X);
      case O_CELLS -> layout.numbersOf(position, Mark.O);
      case OWN_CELLS -> layout.numbersOf(position, mark);
      case CELLS_BY_MARK ->
          Value.object("X", layout.numbersOf(position, Mark.X))
              .with("O", layout.numbersOf(position, Mark.O));
      case X_BOARD -> layout.write(position, onesAndZeros(1, 0));
      case O_BOARD -> layout.write(position, onesAndZeros(0, 1));
      case EITHER_MARK, MARK -> marks.of(mark);
      case OTHER_MARK -> marks.of(mark.opponent());
      case X_MARK -> marks.x();
      case O_MARK -> marks.o();
      case PLAYER_NUMBER -> Value.of(mark == Mark.X ? 1 : 2);
      case IS_X -> Value.of(mark == Mark.X);
      case IS_O -> Value.of(mark == Mark.O);
      case LAST_CELL -> Value.of(layout.shape() == BoardShape.FROM_1 ? last + 1 : last);
      case LAST_CELL_FROM_1 -> Value.of(last + 1);
      case LAST_ROW -> Value.of(last / 3);
      case LAST_COLUMN -> Value.of(last % 3);
      case MOVES_MADE -> Value.of(moves);
      case MOVES_BEFORE -> Value.of(moves - 1);
      case MOVE_NUMBER -> Value.of(moves + 1);
      case BLANKS_LEFT -> Value.of(CellSets.CELLS - moves);
      case SIZE -> Value.of(3);
      case NOTHING -> Value.NOTHING;
      case ZERO -> Value.of(0);
      case ALPHA -> Value.of(-1000);
      case BETA -> Value.of(1000);
    };
  }

  private static CellValues onesAndZeros(int x, int o) {
    return new CellValues(Value.of(x), Value.of(o), Value.of(0));
  }
}
