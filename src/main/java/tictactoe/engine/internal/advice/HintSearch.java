package tictactoe.engine.internal.advice;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Result;
import tictactoe.engine.Idea;
import tictactoe.engine.Level;
import tictactoe.engine.Position;
import tictactoe.engine.Search;
import tictactoe.engine.internal.advice.Hint.Reason;
import tictactoe.engine.internal.board.Clock;
import tictactoe.engine.internal.board.LineBoard;
import tictactoe.engine.internal.level.Player;
import tictactoe.engine.internal.proof.ProvedValue;
import tictactoe.engine.internal.proof.Solver;
import tictactoe.engine.internal.proof.Threats;

/** Lets the best level choose a move, then proves what it can about that move and its rivals. */
final class HintSearch {
  /** The share of the time that choosing the move may take. */
  private static final double CHOICE_SHARE = 0.7;

  private static final int NODES_TO_IMPROVE_A_REASON = 5000;

  /** With any other k, a line that lacks two marks is not a three to a player. */
  private static final int FIVE_IN_A_ROW = 5;

  private final Position position;
  private final Clock clock;
  private final Search<Integer> choice;
  private final Solver solver;
  private final int mover;
  private final List<ProvedValue> rivals = new ArrayList<>();
  private @Nullable ProvedValue chosen;

  HintSearch(Position position, int seed, int timeMs, Clock clock) {
    this.position = position;
    this.clock = clock;
    Clock choiceClock = Clock.of(position, (int) Math.ceil(CHOICE_SHARE * timeMs));
    choice = Player.search(position, Level.BEST, seed, choiceClock);
    LineBoard board = new LineBoard(position);
    solver = new Solver(board);
    mover = board.mover();
  }

  /** Works until the slice is over, and gives the hint, or null if it needs another slice. */
  @Nullable Hint work() {
    if (chosen == null) {
      if (!choice.advance()) {
        return null;
      }
      chosen = solver.add(true, choice.result());
    }
    int cell = chosen.path[0];
    if (chosen.idea == Idea.WIN) {
      return new Hint(cell, Reason.WINS, 0);
    }
    // On a large board the chosen move's proof never ends, and its rivals' would not either.
    boolean isDone = solver.work(clock);
    boolean wins = chosen.value == ProvedValue.winFor(mover);
    boolean hasReason = wins || chosen.idea != null;
    if (isDone && !hasReason && rivals.isEmpty()) {
      addRivalsOf(cell);
      isDone = solver.work(clock);
    }
    // Proving more, such as that no other move wins sooner, can take far longer.
    boolean isEnough = hasReason && solver.nodes() > NODES_TO_IMPROVE_A_REASON;
    if (!isDone && !isEnough && !clock.hasUsed(1)) {
      return null;
    }
    if (chosen.idea != null) {
      return new Hint(cell, reasonForAPlainMove(chosen), 0);
    }
    return wins
        ? new Hint(cell, Reason.FORCES_WIN, chosen.maxPlies)
        : new Hint(cell, reasonShortOfAWin(chosen), 0);
  }

  private void addRivalsOf(int cell) {
    for (int rival : position.board().blanks()) {
      if (rival != cell) {
        rivals.add(solver.add(false, rival));
      }
    }
  }

  /** If a block loses then so does every other move, since it leaves the line open. */
  private Reason reasonForAPlainMove(ProvedValue move) {
    if (move.value == ProvedValue.winFor(1 - mover)) {
      return move.idea == Idea.BLOCK ? Reason.ALL_LOSE : Reason.LOSES;
    }
    return move.idea == Idea.BLOCK ? Reason.BLOCKS : Reason.FORKS;
  }

  private Reason reasonShortOfAWin(ProvedValue move) {
    Result loss = ProvedValue.winFor(1 - mover);
    boolean rivalsLose = !rivals.isEmpty();
    boolean noRivalWins = rivals.size() == position.board().blanks().length - 1;
    for (ProvedValue rival : rivals) {
      rivalsLose &= rival.value == loss;
      noRivalWins &= rival.value == loss || rival.cannotWin[mover];
    }
    if (move.value == loss) {
      return rivalsLose ? Reason.ALL_LOSE : Reason.LOSES;
    }
    Reason stopped = threatStoppedBy(move.path[0]);
    if (stopped != Reason.NONE || move.value != Result.TIE) {
      return stopped;
    }
    return rivalsLose ? Reason.ONLY_MOVE : noRivalWins ? Reason.KEEPS_TIE : Reason.NONE;
  }

  private Reason threatStoppedBy(int cell) {
    LineBoard board = new LineBoard(position);
    Threats other = new Threats(board, 1 - mover);
    other.scan();
    if (!other.hasFork() || !other.forksAreStoppedBy(cell)) {
      return Reason.NONE;
    }
    boolean isOpenThree = board.k == FIVE_IN_A_ROW && Threats.hasOpenThree(board, 1 - mover);
    return isOpenThree ? Reason.STOPS_OPEN_THREE : Reason.STOPS_FORK;
  }
}
