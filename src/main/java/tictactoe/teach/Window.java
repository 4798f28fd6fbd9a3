package tictactoe.teach;

import tictactoe.core.Mark;

/**
 * The scores that can still matter to an alpha-beta search: those between alpha and beta.
 *
 * @param alpha the score that X is already sure of
 * @param beta the score that O is already sure of
 */
public record Window(int alpha, int beta) {
  /** Beyond every score, under any {@link Scoring}. */
  public static final int INFINITY = 11;

  /** The window before anything is known. */
  public static final Window WIDEST = new Window(-INFINITY, INFINITY);

  /** The window once the mover has found a move of this value. */
  public Window narrowedBy(Mark mover, int value) {
    return mover == Mark.X
        ? new Window(Math.max(alpha, value), beta)
        : new Window(alpha, Math.min(beta, value));
  }

  /** Whether no score is left in the window, so that the remaining moves can be cut. */
  public boolean isClosed() {
    return alpha >= beta;
  }

  /** The score that one side is sure of. */
  public int sureFor(Mark side) {
    return side == Mark.X ? alpha : beta;
  }
}
