package tictactoe.check.convention;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Mark;
import tictactoe.core.Result;

/** The 3×3 boards of games that X began. */
public final class AllBoards {
  public static final int COUNT = 5478;

  /** In ASCII, a dot comes before O, and O before X. */
  private static final Mark[] ASCII_ORDER = {Mark.BLANK, Mark.O, Mark.X};

  private static final int CELLS = 9;

  private static final List<Board> BOARDS = build();
  private static final Map<Result, Integer> COUNTS = countByResult();

  private AllBoards() {}

  /** Fewest marks first, then in the ASCII order of their canonical text. */
  public static List<Board> list() {
    return new ArrayList<>(BOARDS);
  }

  private static List<Board> build() {
    List<Board> boards = new ArrayList<>();
    for (int marks = 0; marks <= CELLS; marks++) {
      fill(Board.empty(), 0, (marks + 1) / 2, marks / 2, boards);
    }
    return boards;
  }

  /** How many of the boards have this result. */
  public static int count(Result kind) {
    return COUNTS.getOrDefault(kind, 0);
  }

  private static Map<Result, Integer> countByResult() {
    Map<Result, Integer> counts = new HashMap<>();
    for (Board board : BOARDS) {
      counts.merge(Judge.winner(board), 1, Integer::sum);
    }
    return counts;
  }

  /** Whose turn it is on such a board. */
  public static Mark mover(Board board) {
    return board.count(Mark.X) > board.count(Mark.O) ? Mark.O : Mark.X;
  }

  /** Places so many more of each mark in every way, from a cell on. */
  private static void fill(Board board, int cell, int xs, int os, List<Board> boards) {
    if (xs < 0 || os < 0 || xs + os > CELLS - cell) {
      return;
    }
    if (xs + os > 0) {
      for (Mark mark : ASCII_ORDER) {
        int xsLeft = mark == Mark.X ? xs - 1 : xs;
        int osLeft = mark == Mark.O ? os - 1 : os;
        fill(mark == Mark.BLANK ? board : board.with(cell, mark), cell + 1, xsLeft, osLeft, boards);
      }
    } else if (Judge.winner(board) == Result.OPEN || Judge.judge(board, Mark.X).problem() == null) {
      boards.add(board);
    }
  }
}
