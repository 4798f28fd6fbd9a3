package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import tictactoe.support.Oracle;

/** One game of {@link PageModel}, judged by the oracle alone. */
final class ModelGame {
  static final List<String> EASIEST_FIRST =
      List.of("none", "beginner", "easy", "medium", "hard", "best");

  Oracle rules = Oracle.CLASSIC;
  String opponent = "medium";
  char first = 'X';
  char computer = 'O';
  List<Integer> moves = List.of();
  int cursor;

  /** The easiest opponent that has moved, or null. */
  String easiest;

  /** Whether this game has had its one ending that counts. */
  boolean counted;

  ModelGame copy() {
    ModelGame copy = emptyCopy();
    copy.moves = moves;
    copy.cursor = cursor;
    copy.easiest = easiest;
    copy.counted = counted;
    return copy;
  }

  ModelGame emptyCopy() {
    ModelGame empty = new ModelGame();
    empty.rules = rules;
    empty.opponent = opponent;
    empty.first = first;
    empty.computer = computer;
    return empty;
  }

  String cells() {
    return cellsAfter(cursor);
  }

  private String cellsAfter(int count) {
    String cells = ".".repeat(rules.columns() * rules.rows());
    for (int i = 0; i < count; i++) {
      cells = Oracle.with(cells, moves.get(i), mover(i));
    }
    return cells;
  }

  char mover(int index) {
    return index % 2 == 0 ? first : Oracle.other(first);
  }

  String result() {
    return rules.result(cells());
  }

  boolean isOpen() {
    return result().equals("open");
  }

  boolean isBetweenFriends() {
    return opponent.equals("none");
  }

  boolean isComputersTurn() {
    return !isBetweenFriends() && mover(cursor) == computer && isOpen();
  }

  boolean awaitsComputer() {
    return isComputersTurn() && cursor == moves.size();
  }

  /** The index of a person's first move. */
  private int firstOwnMove() {
    return !isBetweenFriends() && first == computer ? 1 : 0;
  }

  boolean hasBegun() {
    return moves.size() > firstOwnMove();
  }

  boolean showsAPersonsMove() {
    return cursor > firstOwnMove();
  }

  boolean isUnfinished() {
    return hasBegun() && rules.result(cellsAfter(moves.size())).equals("open");
  }

  String credited() {
    return easiest == null ? opponent : easiest;
  }

  void move(int cell) {
    assertThat(cells().charAt(cell)).as("the cell that is played").isEqualTo('.');
    counted &= cursor != firstOwnMove();
    easiest = cursor == 0 ? null : easiest;
    if (mover(cursor) == computer
        && EASIEST_FIRST.indexOf(opponent) <= EASIEST_FIRST.indexOf(credited())) {
      easiest = opponent;
    }
    moves = new ArrayList<>(moves.subList(0, cursor++));
    moves.add(cell);
  }

  void undo() {
    int before = cursor;
    do {
      cursor--;
    } while (cursor >= 0 && isComputersTurn());
    cursor = cursor < 0 ? before : cursor;
  }

  void redo() {
    do {
      cursor = Math.min(cursor + 1, moves.size());
    } while (isComputersTurn() && cursor < moves.size());
  }

  /** A computer that is handed the turn plays on, so moves that were undone are dropped. */
  void changePlayers(String newOpponent, char newComputer) {
    boolean hadTheTurn = isComputersTurn();
    opponent = newOpponent;
    computer = newComputer;
    if (isComputersTurn() && !hadTheTurn) {
      moves = moves.subList(0, cursor);
    }
  }

  String status() {
    if (result().equals("tie")) {
      return "It's a tie";
    }
    if (isBetweenFriends()) {
      return isOpen() ? mover(cursor) + " to move" : result() + " wins!";
    }
    if (isOpen()) {
      return isComputersTurn() ? "The computer’s move" : "Your move";
    }
    return result().charAt(0) == computer ? "The computer wins" : "You win!";
  }
}
