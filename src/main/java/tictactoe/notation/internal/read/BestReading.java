package tictactoe.notation.internal.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.internal.ErrorCodes;
import tictactoe.notation.internal.read.text.BoardShape;
import tictactoe.notation.internal.read.text.Reading;
import tictactoe.notation.internal.read.text.Refusal;
import tictactoe.notation.internal.read.text.Symbols;

/**
 * The last stage: {@code |X|O| } on three lines may have two, three or four columns, and has three.
 *
 * <p>3×3 is preferred to another square, and a square to an oblong. Of two squares the less
 * doubtful wins. If that leaves two boards, the text is refused.
 */
final class BestReading {
  private final String text;
  private final List<Board> best = new ArrayList<>();
  private BoardShape bestShape = BoardShape.OBLONG;
  private int bestWeight;
  private @Nullable InputException firstRefusal;

  BestReading(String text) {
    this.text = text;
  }

  void consider(Reading reading) {
    // Two rows and two columns come about too easily to bear out a guess.
    boolean doubtful2x2 = reading.rows().size() == 2 && reading.doubt().weight() > 0;
    BoardShape shape = doubtful2x2 ? BoardShape.OBLONG : reading.shape();
    if (!reading.shape().isAtLeast(reading.doubt().needs()) || !shape.isAtLeast(bestShape)) {
      return;
    }
    try {
      keep(
          MarkNames.read(reading.rows()),
          shape,
          shape == BoardShape.OBLONG ? 0 : reading.doubt().weight());
    } catch (InputException refusal) {
      note(refusal);
      if (refusal.code().equals(ErrorCodes.AMBIGUOUS_BOARD) && shape != bestShape) {
        best.clear(); // Doubt about the marks of this board is no reason to take a stranger size.
        bestShape = shape;
        bestWeight = Integer.MAX_VALUE;
      }
    }
  }

  /** Stages give their likeliest reading first, so the first refusal has the truest cause. */
  void note(InputException refusal) {
    if (firstRefusal == null) {
      firstRefusal = refusal;
    }
  }

  private void keep(Board board, BoardShape shape, int weight) {
    if (shape != bestShape || weight < bestWeight) {
      best.clear();
      bestShape = shape;
      bestWeight = weight;
    }
    if (weight == bestWeight && !best.contains(board)) {
      best.add(board);
    }
  }

  Board board() {
    if (best.size() == 1) {
      return best.get(0);
    }
    if (best.isEmpty() && firstRefusal != null) {
      throw firstRefusal;
    }
    if (Symbols.onlyMarks(text)) {
      throw Refusal.unclearBlanks(text);
    }
    throw best.isEmpty()
        ? Refusal.unclearRows(text)
        : Refusal.twoReadings(best.get(0), best.get(1));
  }
}
