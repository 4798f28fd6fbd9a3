package tictactoe.check.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Screen;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.Notation;

/**
 * Finds the 3×3 boards among what a program prints. The board reader gets only the three rows, so
 * that it need not tell a rule from a row of dashes, or one board from the next.
 */
final class ConsoleDisplay implements Display {
  private static final int MAX_ROW_SPACING = 4;

  /** A program that prints more has run away, and its boards are not looked for. */
  private static final int MAX_LINES = 400;

  /** How many lines one row is below the other, or 0 for a board on one line. */
  private final int rowSpacing;

  /** Where the cells are, or null to leave that to the board reader. */
  private final @Nullable CellColumns columns;

  /** What each text was read as: one board, or none. */
  private final Map<String, List<Board>> readings = new HashMap<>();

  private boolean showsLetters;

  private ConsoleDisplay(int rowSpacing, @Nullable CellColumns columns) {
    this.columns = columns;
    this.rowSpacing = rowSpacing;
  }

  /** One for each spacing. Which is right shows when marks land where they are sent. */
  static List<Display> all(@Nullable CellColumns columns) {
    List<Display> displays = new ArrayList<>();
    for (int spacing = MAX_ROW_SPACING; spacing >= 0; spacing--) {
      displays.add(new ConsoleDisplay(spacing, columns));
    }
    return displays;
  }

  @Override
  public Sight read(List<Screen> screens) {
    List<Board> boards = new ArrayList<>();
    List<String> said = new ArrayList<>();
    for (Screen screen : screens) {
      List<String> lines = Lines.all(screen);
      int at = 0;
      while (at < Math.min(lines.size(), MAX_LINES)) {
        if (!isPadding(lines, at) && boards.addAll(boardAt(lines, at))) {
          at += 2 * rowSpacing;
        } else {
          said.add(lines.get(at));
        }
        at++;
      }
    }
    return Sight.of(boards, said, "", screens);
  }

  @Override
  public boolean showsLetters() {
    return showsLetters;
  }

  /** The lines above the rows of a tall board look like an empty one, while its marks are low. */
  private boolean isPadding(List<String> lines, int top) {
    List<Board> empty = List.of(Board.empty());
    for (int below = 1; below < rowSpacing && boardAt(lines, top).equals(empty); below++) {
      List<Board> other = boardAt(lines, top + below);
      if (!other.isEmpty() && !other.equals(empty)) {
        return true;
      }
    }
    return false;
  }

  private List<Board> boardAt(List<String> lines, int top) {
    int bottom = top + 2 * rowSpacing;
    if (bottom >= lines.size()) {
      return List.of();
    }
    List<String> rows = new ArrayList<>();
    for (int at = top; at <= bottom; at++) {
      String line = lines.get(at);
      boolean isRow = at == top || (at - top) % rowSpacing == 0;
      if (hasAWord(line) || (isRow && !isLike(line, lines.get(top)))) {
        return List.of();
      }
      if (isRow) {
        rows.add(columns == null ? line : columns.cellsOf(line));
      } else if (hasAMark(line)) {
        return List.of();
      }
    }
    if (rows.contains("")) {
      return List.of();
    }
    String text = String.join("\n", rows);
    List<Board> reading = readings.computeIfAbsent(text, ConsoleDisplay::parse);
    showsLetters |= !reading.isEmpty() && hasAMark(text);
    return reading;
  }

  private static boolean isLike(String row, String other) {
    return !row.isEmpty() && Text.split(row, '|').size() == Text.split(other, '|').size();
  }

  static boolean hasAMark(String line) {
    return !CellColumns.marksIn(line).isEmpty();
  }

  static boolean hasAWord(String line) {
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
