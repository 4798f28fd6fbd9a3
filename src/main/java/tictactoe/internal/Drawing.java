package tictactoe.internal;

/** The SVG path data of a board, shared by the live board view and the standalone picture. */
public final class Drawing {
  /** The side of a cell, in path units. */
  public static final int CELL = 100;

  /** An X in a cell whose corner is at the origin. */
  public static final String X = "M28 28l44 44M72 28L28 72";

  /** An O in a cell whose corner is at the origin, drawn from the top as a pen would. */
  public static final String O = "M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50";

  private static final int GRID_INSET = 5;
  private static final int STRIKE_OVERSHOOT = 36;

  private Drawing() {}

  /** The lines between the cells. */
  public static String grid(int columns, int rows) {
    StringBuilder path = new StringBuilder();
    for (int column = 1; column < columns; column++) {
      path.append(segment(column * CELL, GRID_INSET, column * CELL, rows * CELL - GRID_INSET));
    }
    for (int row = 1; row < rows; row++) {
      path.append(segment(GRID_INSET, row * CELL, columns * CELL - GRID_INSET, row * CELL));
    }
    return path.toString();
  }

  /** A stroke through two cells and all between them, running a little past both. */
  public static String strike(int columns, int firstCell, int lastCell) {
    int x1 = centre(firstCell % columns);
    int y1 = centre(firstCell / columns);
    int x2 = centre(lastCell % columns);
    int y2 = centre(lastCell / columns);
    int longerSide = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
    int pastX = (x2 - x1) * STRIKE_OVERSHOOT / longerSide;
    int pastY = (y2 - y1) * STRIKE_OVERSHOOT / longerSide;
    return segment(x1 - pastX, y1 - pastY, x2 + pastX, y2 + pastY);
  }

  private static int centre(int index) {
    return index * CELL + CELL / 2;
  }

  private static String segment(int x1, int y1, int x2, int y2) {
    return "M" + x1 + " " + y1 + "L" + x2 + " " + y2;
  }
}
