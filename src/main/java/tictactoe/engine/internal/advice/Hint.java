package tictactoe.engine.internal.advice;

import tictactoe.engine.Position;
import tictactoe.engine.Search;
import tictactoe.engine.internal.board.Clock;
import tictactoe.engine.internal.board.TimedSearch;

/**
 * The best level's move, and why it is good.
 *
 * @param plies for {@link Reason#FORCES_WIN}, the moves of both sides that are enough to win
 *     against any defence, this one included; otherwise 0
 */
public record Hint(int cell, Reason reason, int plies) {
  /** Why a move is good. Where several are known to be true, the first counts. */
  public enum Reason {
    /** It completes a line. */
    WINS,
    /** Every move is proved to lose against best play. */
    ALL_LOSE,
    /** It is proved to lose against best play, and no move was found that does not. */
    LOSES,
    /** It takes a cell in which the opponent would complete a line. */
    BLOCKS,
    /** It makes two threats at once. */
    FORKS,
    /** It is proved to win within {@link Hint#plies}, which is at least 5. */
    FORCES_WIN,
    /** The opponent had three in a row that could become an open four, and now has no fork. */
    STOPS_OPEN_THREE,
    /** The opponent could have made two threats at once, and now cannot. */
    STOPS_FORK,
    /** It is proved not to lose, and each of the other moves, of which there are some, to lose. */
    ONLY_MOVE,
    /** It is proved to tie, and no move to do better. */
    KEEPS_TIE,
    /** Nothing was proved: the move is the search's estimate. */
    NONE
  }

  /** Finds a hint in about the given time, which runs from now. */
  public static Search<Hint> find(Position position, int seed, int timeMs) {
    Clock clock = Clock.of(position, timeMs);
    return new TimedSearch<>(clock, () -> new HintSearch(position, seed, timeMs, clock)::work);
  }
}
