package tictactoe.notation.internal.figure;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Verdict;
import tictactoe.notation.internal.Numbering;

/**
 * What an author adds to a board. The elements and the standalone picture both draw from this.
 *
 * @param numbering how the empty cells are numbered, or null if they are not
 * @param labels the text of each cell that has some, which takes the place of its number
 * @param highlights the cells that are lit
 * @param arrows the arrows from cell to cell
 * @param lines the cells that are struck through, whether or not they win
 * @param caption the text under the board, or empty
 * @param showsVerdict whether the result is told, and the winning lines are struck through
 */
public record Figure(
    @Nullable Numbering numbering,
    Map<Integer, String> labels,
    List<Integer> highlights,
    List<Span> arrows,
    List<Span> lines,
    String caption,
    boolean showsVerdict) {

  /** The two ends of an arrow or a line. */
  public record Span(int from, int to) {}

  private static final int ARROWHEAD_LENGTH = 17;
  private static final int ARROWHEAD_HALF_WIDTH = 9;

  /** A board and its result, with nothing added. */
  public static final Figure PLAIN =
      new Figure(null, Map.of(), List.of(), List.of(), List.of(), "", true);

  /** What is written in a cell: its label, or else its number if it is empty, or else nothing. */
  public String textIn(Board board, int cell) {
    String label = labels.get(cell);
    if (label != null) {
      return label;
    }
    boolean isEmpty = board.at(cell) == Mark.BLANK;
    return numbering != null && isEmpty ? numbering.nameOf(board.rules(), cell) : "";
  }

  /** The winning lines that the figure shows. */
  public List<Line> winningLines(Verdict verdict) {
    return showsVerdict ? verdict.lines() : List.of();
  }

  /** A cell's text, set beside its mark or the note that an analysis gives it; or null if none. */
  public @Nullable Lettering lettering(Board board, int cell, IntPredicate hasNote) {
    String text = textIn(board, cell);
    if (text.isEmpty()) {
      return null;
    }
    return Lettering.fit(text, board.rules(), isTaken(board, cell, hasNote), hasArrowAt(cell));
  }

  private static boolean isTaken(Board board, int cell, IntPredicate hasNote) {
    return board.at(cell) != Mark.BLANK || hasNote.test(cell);
  }

  private boolean hasArrowAt(int cell) {
    for (Span arrow : arrows) {
      if (arrow.from() == cell || arrow.to() == cell) {
        return true;
      }
    }
    return false;
  }

  /** An arrow, to be both stroked and filled. It keeps clear of what the cells at its ends hold. */
  public String arrowPath(Board board, Span arrow, IntPredicate hasNote) {
    ArrowEnd tail = ArrowEnd.of(board.rules(), arrow.from(), arrow.to());
    ArrowEnd head = ArrowEnd.of(board.rules(), arrow.to(), arrow.from());
    int tip = clearance(board, arrow.to(), head, hasNote);
    int neck = tip + ARROWHEAD_LENGTH;
    String start = tail.point(clearance(board, arrow.from(), tail, hasNote), 0);
    String shaft = "M" + start + "L" + head.point(neck, 0);
    String leftBarb = head.point(neck, ARROWHEAD_HALF_WIDTH);
    String rightBarb = head.point(neck, -ARROWHEAD_HALF_WIDTH);
    return shaft + "M" + leftBarb + "L" + head.point(tip, 0) + "L" + rightBarb + "z";
  }

  private int clearance(Board board, int cell, ArrowEnd end, IntPredicate hasNote) {
    Lettering text = lettering(board, cell, hasNote);
    return text != null || isTaken(board, cell, hasNote) ? end.clearance(text) : 0;
  }
}
