package tictactoe.notation.internal.figure;

import java.util.List;
import tictactoe.core.Rules;
import tictactoe.notation.internal.BoardSentences;

/**
 * Text set to fit a cell, in the units of {@link tictactoe.internal.Drawing}, from the cell's
 * corner.
 *
 * @param lines the text, broken into lines that are centred on {@code x}
 * @param size the font size
 * @param x the middle of the text, across
 * @param y the middle of the text, down
 * @param liftsMark whether the cell's mark has to shrink and move up, to leave room for the text
 */
public record Lettering(List<String> lines, int size, int x, int y, boolean liftsMark) {
  /** Where in a cell text may go: the middle of a box, and its size. */
  private record Box(int x, int y, int width, int height) {}

  private static final Box WHOLE_CELL = new Box(50, 50, 84, 80);
  private static final Box BETWEEN_ARROWS = new Box(50, 50, 62, 62);
  private static final Box CORNER = new Box(84, 84, 26, 22);
  private static final Box FOOT = new Box(50, 77, 84, 40);

  private static final int LONGEST_SYMBOL = 3;
  private static final int LONGEST_IN_CORNER = 2;
  private static final int LARGE_BOARD_SIZE = 52;
  private static final int SYMBOL_SIZE = 36;
  private static final int WORD_SIZE = 23;
  private static final int STROKE_WIDTH = 8;

  /** Rather than shrink below this, a long word is split. */
  private static final int SMALLEST_WHOLE_WORD = 12;

  /** The text at the largest size that fits, beside any mark or arrow that is in its cell. */
  public static Lettering fit(String text, Rules rules, boolean sharesCell, boolean meetsArrow) {
    Box alone = meetsArrow ? BETWEEN_ARROWS : WHOLE_CELL;
    if (BoardSentences.isLarge(rules)) {
      return fit(text, sharesCell ? FOOT : alone, LARGE_BOARD_SIZE, sharesCell);
    }
    if (!sharesCell) {
      return fit(text, alone, text.length() <= LONGEST_SYMBOL ? SYMBOL_SIZE : WORD_SIZE, false);
    }
    boolean isShort = text.length() <= LONGEST_IN_CORNER;
    return fit(text, isShort ? CORNER : FOOT, WORD_SIZE, !isShort);
  }

  private static Lettering fit(String text, Box box, int largest, boolean liftsMark) {
    for (int size = largest; ; size--) {
      int lineWidth = box.width() * 100 / size;
      List<String> lines = LineBreaker.lines(text, lineWidth);
      boolean wordsFit = LineBreaker.widestWord(text) <= lineWidth || size <= SMALLEST_WHOLE_WORD;
      if (wordsFit && lines.size() * leading(size) <= box.height()) {
        return new Lettering(lines, size, box.x(), box.y(), liftsMark);
      }
    }
  }

  /** Whether a stroke through this point would touch the text. */
  boolean isNear(double pointX, double pointY) {
    int width = 0;
    for (String line : lines) {
      width = Math.max(width, LineBreaker.width(line) * size / 100);
    }
    return 2 * Math.abs(pointX - x) < width + STROKE_WIDTH
        && 2 * Math.abs(pointY - y) < lines.size() * leading(size) + STROKE_WIDTH;
  }

  /** Where a line's letters stand. Their middle is about a third of the font size above that. */
  public int baseline(int line) {
    return y + (2 * line + 1 - lines.size()) * leading(size) / 2 + size * 35 / 100;
  }

  private static int leading(int size) {
    return size * 11 / 10;
  }
}
