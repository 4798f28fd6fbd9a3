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
import tictactoe.notation.internal.read.text.Cleanup;

/**
 * Finds the 3×3 boards among what a program prints. The board reader gets only the three rows, so
 * that it need not tell a rule from a row of dashes, or one board from the next.
 */
final class ConsoleDisplay implements Display {
  private static final int MAX_ROW_SPACING = 6;

  /** A line as the lettering rewrites it, with what decides whether it can be a row. */
  private record Printed(String text, boolean hasAWord, boolean hasAMark, int bars) {
    static Printed of(String text) {
      return new Printed(
          text, Lines.hasAWord(text), ConsoleDisplay.hasAMark(text), Text.split(text, '|').size());
    }

    boolean isARowLike(Printed other) {
      return !hasAWord && !text.isEmpty() && bars == other.bars;
    }
  }

  /** How many lines one row is below the other, or 0 for a board on one line. */
  private final int rowSpacing;

  private final Lettering lettering;

  /** Where the cells are, or null to leave that to the board reader. */
  private final @Nullable CellColumns columns;

  // Games repeat their screens, lines and boards, so each is read only once.
  private final Map<List<Screen>, Sight> sights = new HashMap<>();
  private final Map<String, Printed> knownLines = new HashMap<>();
  private final Map<String, List<Board>> readings = new HashMap<>();

  private boolean showsLetters;

  private ConsoleDisplay(int rowSpacing, Lettering lettering, @Nullable CellColumns columns) {
    this.rowSpacing = rowSpacing;
    this.lettering = lettering;
    this.columns = columns;
  }

  /** One for each spacing. Which is right shows when marks land where they are sent. */
  static List<Display> all(Lettering lettering, @Nullable CellColumns columns) {
    List<Display> displays = new ArrayList<>();
    for (int spacing = MAX_ROW_SPACING; spacing >= 0; spacing--) {
      displays.add(new ConsoleDisplay(spacing, lettering, columns));
    }
    return displays;
  }

  @Override
  public Sight read(List<Screen> screens) {
    return sights.computeIfAbsent(screens, this::readAfresh);
  }

  private Sight readAfresh(List<Screen> screens) {
    List<Board> boards = new ArrayList<>();
    List<String> said = new ArrayList<>();
    for (Screen screen : screens) {
      List<String> printed = Lines.all(screen);
      List<Printed> lines = new ArrayList<>();
      for (String line : printed) {
        lines.add(
            knownLines.computeIfAbsent(line, text -> Printed.of(lettering.rewriteLine(text))));
      }
      int at = 0;
      while (at < lines.size()) {
        if (!isPadding(lines, at) && !endsAKey(lines, at) && boards.addAll(boardAt(lines, at))) {
          showsLetters = showsLetters || hasAMark(Cleanup.of(printed.get(at)));
          at += 2 * rowSpacing;
        } else {
          said.add(printed.get(at));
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
  private boolean isPadding(List<Printed> lines, int top) {
    List<Board> empty = List.of(Board.empty());
    for (int below = 1; below < rowSpacing && boardAt(lines, top).equals(empty); below++) {
      List<Board> other = boardAt(lines, top + below);
      if (!other.isEmpty() && !other.equals(empty)) {
        return true;
      }
    }
    return false;
  }

  /** The last row of a key to the cells may stand just above a board that has no numbers. */
  private boolean endsAKey(List<Printed> lines, int at) {
    int next = at + rowSpacing;
    return Lines.tokens(lines.get(at).text).equals(List.of("7", "8", "9"))
        && !boardAt(lines, next).isEmpty()
        && !Lines.hasADigit(lines.get(next + 2 * rowSpacing).text);
  }

  private List<Board> boardAt(List<Printed> lines, int top) {
    int bottom = top + 2 * rowSpacing;
    if (bottom >= lines.size()) {
      return List.of();
    }
    List<String> rows = new ArrayList<>();
    for (int at = top; at <= bottom; at++) {
      Printed line = lines.get(at);
      boolean isRow = at == top || (at - top) % rowSpacing == 0;
      if (isRow ? !line.isARowLike(lines.get(top)) : line.hasAWord || line.hasAMark) {
        return List.of();
      } else if (isRow) {
        rows.add(line.text);
      }
    }
    String text = String.join("\n", columns == null ? rows : columns.cellsOf(rows));
    return text.isEmpty() ? List.of() : readings.computeIfAbsent(text, ConsoleDisplay::parse);
  }

  private static boolean hasAMark(String line) {
    return !CellColumns.marksIn(line).isEmpty();
  }

  static boolean mayBeARow(String line) {
    int marks = CellColumns.marksIn(line).size();
    return marks >= 1 && marks <= 3 && !Lines.hasAWord(line);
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
