package tictactoe.check.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * One move that was sent to a program, and what came of it.
 *
 * @param before the game before it
 * @param after the game after it, and after a computer's reply. Unless it {@link #counts}, that is
 *     only as far as the moves were legal.
 * @param prompt what the program had said last when the move was sent
 */
record Turn(Game before, int cell, Outcome outcome, Game after, Sight sight, String prompt) {
  /** How the board that was shown compares with the one that the rules give. */
  enum Outcome {
    /** They are the same. */
    LANDED,
    /** No board was shown. */
    UNSEEN,
    /** The board is as it was. */
    IGNORED,
    /** The mark is in another cell. */
    MISPLACED,
    /** The cell has the other side's mark. */
    WRONG_MARK,
    /** A computer's move replaced a mark. */
    REPLACED,
    /** A computer put down two marks. */
    MOVED_TWICE,
    /** A mark was added after the end. */
    PLAYED_ON,
    /** It is the board of some other game. */
    OTHER_BOARD
  }

  /** Compares what a move showed with the rules. */
  static Turn of(Game before, int cell, Sight sight, String prompt, boolean hasComputer) {
    Board shown = sight.fullest();
    if (before.result() != Result.OPEN) {
      Turn playedOn = new Turn(before, cell, Outcome.PLAYED_ON, before, sight, prompt);
      return playedOn.continuesTheGame()
          ? playedOn
          : new Turn(before, cell, Outcome.IGNORED, before, sight, prompt);
    }
    Game after = before.play(cell);
    Outcome outcome = shown == null ? Outcome.UNSEEN : compare(shown, before, after, hasComputer);
    if (shown != null && outcome == Outcome.LANDED && !shown.equals(after.board())) {
      after = after.play(differences(shown, after.board()).get(0));
    }
    return new Turn(before, cell, outcome, after, sight, prompt);
  }

  /** Whether the game goes by the rules up to {@link #after}, as far as can be seen. */
  boolean counts() {
    return outcome == Outcome.LANDED || outcome == Outcome.UNSEEN || isOverrun();
  }

  /** Whether the board shown has all the marks from before, and one in the cell. */
  boolean continuesTheGame() {
    return addsAMark(before.board(), sight.fullest(), cell);
  }

  /** Whether a board was shown with all the marks of an earlier one, and a new one in the cell. */
  static boolean addsAMark(Board earlier, @Nullable Board shown, int cell) {
    return shown != null && extendsBoard(shown, earlier) && shown.at(cell) != earlier.at(cell);
  }

  /** This turn, as one of which nothing can be told. */
  Turn unfollowed() {
    return new Turn(before, cell, Outcome.OTHER_BOARD, before, sight, prompt);
  }

  boolean gotAReply() {
    return after.cursor() > before.cursor() + 1;
  }

  /** Whether the move was seen to land, and left the game open with the other side to move. */
  boolean awaitsAReply() {
    return outcome == Outcome.LANDED && !gotAReply() && after.result() == Result.OPEN;
  }

  /** Whether the move won, and the computer moved all the same. */
  boolean isOverrun() {
    return outcome == Outcome.PLAYED_ON && before.result() == Result.OPEN;
  }

  /**
   * Whether the game is over, or will be a tie whatever is played. A program may say so at once.
   */
  static boolean isDecided(Game game) {
    return game.result() != Result.OPEN || !canBeWon(game);
  }

  private static boolean canBeWon(Game game) {
    for (int cell : game.board().blanks()) {
      Game next = game.play(cell);
      if (next.result() == Result.OPEN ? canBeWon(next) : next.result() != Result.TIE) {
        return true;
      }
    }
    return false;
  }

  private static Outcome compare(Board shown, Game before, Game after, boolean hasComputer) {
    Board expected = after.board();
    List<Integer> differences = differences(shown, expected);
    if (differences.isEmpty()) {
      return Outcome.LANDED;
    }
    int first = differences.get(0);
    if (differences.size() == 1 && shown.at(first) == after.toMove()) {
      if (expected.at(first) != Mark.BLANK) {
        Outcome betweenTwo = first == after.lastMove() ? Outcome.WRONG_MARK : Outcome.OTHER_BOARD;
        return hasComputer ? Outcome.REPLACED : betweenTwo;
      }
      return after.result() == Result.OPEN ? Outcome.LANDED : Outcome.PLAYED_ON;
    }
    if (after.result() != Result.OPEN) {
      // Many programs strike out a winning line, or clear the board before they draw the last move.
      return Outcome.UNSEEN;
    }
    // At the first move, one of the two may be from a start that could not be read.
    if (hasComputer
        && before.cursor() > 0
        && differences.size() == 2
        && shown.count(after.toMove()) == expected.count(after.toMove()) + 2) {
      return extendsBoard(shown, expected) ? Outcome.MOVED_TWICE : Outcome.REPLACED;
    }
    if (shown.equals(before.board())) {
      return Outcome.IGNORED;
    }
    boolean isOneMore = differences(shown, before.board()).size() == 1;
    return isOneMore && extendsBoard(shown, before.board())
        ? Outcome.MISPLACED
        : Outcome.OTHER_BOARD;
  }

  /** Whether a board has every mark of an earlier one. */
  static boolean extendsBoard(Board board, Board earlier) {
    for (int cell : differences(board, earlier)) {
      if (earlier.at(cell) != Mark.BLANK) {
        return false;
      }
    }
    return true;
  }

  private static List<Integer> differences(Board one, Board other) {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < 9; cell++) {
      if (one.at(cell) != other.at(cell)) {
        cells.add(cell);
      }
    }
    return cells;
  }
}
