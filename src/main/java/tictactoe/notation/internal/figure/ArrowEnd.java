package tictactoe.notation.internal.figure;

import org.jspecify.annotations.Nullable;
import tictactoe.core.Rules;
import tictactoe.internal.Drawing;

/**
 * One end of an arrow: the middle of its cell, and the direction of the other end.
 *
 * @param across with {@code down}, a direction of length 1
 */
record ArrowEnd(int x, int y, double across, double down) {
  /** How far from the middle of its cell a mark reaches, across and along a diagonal. */
  private static final int MARK_RADIUS = 34;

  private static final int MARK_CORNER = 41;
  private static final int MIDDLE = Drawing.CELL / 2;

  static ArrowEnd of(Rules rules, int cell, int towards) {
    int across = rules.column(towards) - rules.column(cell);
    int down = rules.row(towards) - rules.row(cell);
    double length = Math.sqrt(across * across + down * down);
    return new ArrowEnd(
        rules.column(cell) * Drawing.CELL + MIDDLE,
        rules.row(cell) * Drawing.CELL + MIDDLE,
        across / length,
        down / length);
  }

  /** How far from the middle the arrow is past a mark, and past this text. */
  int clearance(@Nullable Lettering text) {
    int least = across == 0 || down == 0 ? MARK_RADIUS : MARK_CORNER;
    for (int along = Drawing.CELL; text != null && along > least; along--) {
      if (text.isNear(MIDDLE + along * across, MIDDLE + along * down)) {
        return along;
      }
    }
    return least;
  }

  /** The point so far towards the other end and so far to the right, rounded. */
  String point(int along, int aside) {
    int pointX = (int) (x + along * across - aside * down + 0.5);
    int pointY = (int) (y + along * down + aside * across + 0.5);
    return pointX + " " + pointY;
  }
}
