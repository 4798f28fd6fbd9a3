package tictactoe.notation;

import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.notation.internal.figure.Figure;
import tictactoe.notation.internal.figure.Outcomes;
import tictactoe.notation.internal.figure.Picture;

/** A board as a standalone picture. */
public final class Svg {
  private Svg() {}

  /** The picture of a board that either side may have begun. */
  public static String of(Board board) {
    return of(board, null);
  }

  /**
   * The picture, with its winning lines and a title for screen readers. It has a background of its
   * own, since an image cannot see whether the page is dark.
   */
  public static String of(Board board, @Nullable Mark first) {
    return Picture.of(board, first, Figure.PLAIN, Outcomes.NONE);
  }
}
