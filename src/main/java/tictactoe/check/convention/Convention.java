package tictactoe.check.convention;

import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;

/**
 * How a function takes a board and gives its answer. Each part is an option and an attribute.
 *
 * @param asks what a winner function is asked; null for a player
 * @param ties whether a winner function tells a tie from an open game
 * @param answers how its answers are read, or nothing if they are the usual ones
 */
public record Convention(
    BoardShape shape, CellValues marks, @Nullable Question asks, boolean ties, Value answers) {

  /** The options that stand for it. */
  public Value toValue() {
    Value options = Value.object("shape", Value.of(shape.code())).with("marks", marks.toValue());
    if (asks != null) {
      options = options.with("asks", Value.of(asks.code())).with("ties", Value.of(ties));
    }
    return answers.isNothing() ? options : options.with("answers", answers);
  }
}
