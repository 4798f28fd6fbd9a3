package tictactoe.teach;

import java.util.HashMap;
import java.util.Map;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/**
 * Minimax and alpha-beta, counting the positions that they visit. Most positions are met again by
 * another order of moves, so each is searched once and remembered (memoization). That is how a tree
 * of half a million positions can jump to any step at once.
 */
final class MemoizedSearch {
  /** The value that a search returns, and how many positions it visits, its own included. */
  record Searched(int value, int size) {}

  /** The most empty cells, as on the empty 3×3 board. */
  private static final int MAX_BLANKS = 9;

  /** Keeps the count within one short task: ways to fill the blanks, times lines to check. */
  private static final int MAX_WORK = 500_000;

  /** How many different values alpha or beta can have. */
  private static final int BOUNDS = 2 * Window.INFINITY + 1;

  private final Board root;
  private final boolean prunes;
  private final Scoring scoring;
  private final int[] openCells;
  private final Map<Integer, Searched> known = new HashMap<>();

  MemoizedSearch(Board root, boolean prunes, Scoring scoring) {
    this.root = root;
    this.prunes = prunes;
    this.scoring = scoring;
    openCells = Judge.winner(root) == Result.OPEN ? root.blanks() : new int[0];
    int work = root.rules().lines().size();
    for (int i = 0; i < openCells.length; i++) {
      work *= 3;
      if (i == MAX_BLANKS || work > MAX_WORK) {
        throw InputException.tooLarge("error.treeTooLarge", openCells.length, i);
      }
    }
  }

  /** Searches the root or a position below it. */
  Searched search(Board board, Mark mover, Window window) {
    int key = key(board, window);
    Searched searched = known.get(key);
    if (searched == null) {
      searched = searchAfresh(board, mover, window);
      known.put(key, searched);
    }
    return searched;
  }

  /** The window that the next move is searched with. Plain minimax hands nothing down. */
  Window handedDown(Window window) {
    return prunes ? window : Window.WIDEST;
  }

  private Searched searchAfresh(Board board, Mark mover, Window window) {
    Result result = Judge.winner(board);
    if (result != Result.OPEN) {
      int depth = root.count(Mark.BLANK) - board.count(Mark.BLANK);
      return new Searched(scoring.score(result, depth), 1);
    }
    int size = 1;
    for (int cell : board.blanks()) {
      Searched child = search(board.with(cell, mover), mover.opponent(), handedDown(window));
      size += child.size();
      window = window.narrowedBy(mover, child.value());
      if (window.isClosed()) {
        break;
      }
    }
    return new Searched(window.sureFor(mover), size);
  }

  /** One number for a position and a window: the open cells are its digits in base 3. */
  private int key(Board board, Window window) {
    int marks = 0;
    for (int cell : openCells) {
      Mark mark = board.at(cell);
      marks = marks * 3 + (mark == Mark.X ? 1 : mark == Mark.O ? 2 : 0);
    }
    return (marks * BOUNDS + window.alpha()) * BOUNDS + window.beta();
  }
}
