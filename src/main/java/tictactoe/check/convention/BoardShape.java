package tictactoe.check.convention;

import org.jspecify.annotations.Nullable;

/** How the nine cells are arranged. */
public enum BoardShape {
  /** Nine items. */
  FLAT("flat"),
  /** Three rows of three. */
  ROWS("rows"),
  /** Cells at 1 to 9, in a list or a dictionary. */
  FROM_1("from-1");

  private final String code;

  BoardShape(String code) {
    this.code = code;
  }

  /** The shape of this name, or null. */
  public static @Nullable BoardShape ofCode(@Nullable String code) {
    for (BoardShape shape : values()) {
      if (shape.code.equals(code)) {
        return shape;
      }
    }
    return null;
  }

  /** This shape's name as an option. */
  public String code() {
    return code;
  }
}
