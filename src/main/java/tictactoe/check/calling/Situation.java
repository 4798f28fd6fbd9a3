package tictactoe.check.calling;

import tictactoe.check.convention.Position;
import tictactoe.core.Mark;

/**
 * What one call is about.
 *
 * @param mark the side that the call concerns: the one asked about, or that moved, or is to move
 * @param lastMove the cell that was played last, or -1 if that does not matter
 */
public record Situation(Position position, Mark mark, int lastMove) {
  public Situation(Position position, Mark mark) {
    this(position, mark, -1);
  }
}
