package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tictactoe.check.driver.Screen;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Rules;
import tictactoe.notation.Notation;

/** Finds the 3×3 boards among what a program prints. */
final class ConsoleDisplay implements Display {
  /** No drawing of three rows is taller. */
  private static final int MAX_HEIGHT = 16;

  /** A program that prints more has run away, and its boards are not looked for. */
  private static final int MAX_LINES = 400;

  /** What each text was read as: one board, or none. */
  private final Map<String, List<Board>> readings = new HashMap<>();

  @Override
  public Sight read(List<Screen> screens) {
    List<Board> boards = new ArrayList<>();
    List<String> said = new ArrayList<>();
    for (Screen screen : screens) {
      List<String> lines = new ArrayList<>(Lines.ofViews(screen.views()));
      lines.addAll(Lines.of(screen.printed()));
      lines = lines.subList(0, Math.min(lines.size(), MAX_LINES));
      int at = 0;
      while (at < lines.size()) {
        int height = takeBoard(lines.subList(at, lines.size()), boards);
        if (height == 0) {
          said.add(lines.get(at));
        }
        at += Math.max(1, height);
      }
    }
    return Sight.of(boards, said, "", screens);
  }

  /** Adds the tallest board that the lines begin with, and says how many lines it took. */
  private int takeBoard(List<String> lines, List<Board> boards) {
    int drawn = 0;
    while (drawn < Math.min(lines.size(), MAX_HEIGHT) && !hasAWord(lines.get(drawn))) {
      drawn++;
    }
    for (int height = drawn; height > 0 && !lines.get(0).isEmpty(); height--) {
      if (!lines.get(height - 1).isEmpty()) {
        List<Board> reading =
            readings.computeIfAbsent(
                String.join("\n", lines.subList(0, height)), ConsoleDisplay::parse);
        if (boards.addAll(reading)) {
          return height;
        }
      }
    }
    return 0;
  }

  private static boolean hasAWord(String line) {
    for (String token : Lines.tokens(line)) {
      if (Lines.isWord(token) && !List.of("None", "null", "undefined").contains(token)) {
        return true;
      }
    }
    return false;
  }

  private static List<Board> parse(String text) {
    try {
      Board board = Notation.parse(text);
      return board.rules().equals(Rules.CLASSIC) ? List.of(board) : List.of();
    } catch (InputException noBoard) {
      return List.of();
    }
  }
}
