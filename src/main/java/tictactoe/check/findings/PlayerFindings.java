package tictactoe.check.findings;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.Convention;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Trouble;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.internal.Sentence;

/**
 * How a player did.
 *
 * @param game a shortest game that it loses, or null. If it lost by a move that is not legal, the
 *     game stops, still open, before that move.
 * @param illegalMove what it returned or threw instead of a legal move, or null
 * @param losesByChance whether it sometimes plays well where it went wrong in that game
 * @param seats the seats in which it was tried
 * @param blunder with {@code optimal}, the simplest move that worsens the result, or null
 * @param trouble what it threw
 * @param suggestion a convention under which a function that gave no legal move would play, or null
 * @param opponent how to go on asking it for moves
 */
public record PlayerFindings(
    @Nullable Game game,
    @Nullable String illegalMove,
    boolean losesByChance,
    Usage usage,
    Sentence headline,
    List<Sentence> advice,
    List<Seat> seats,
    @Nullable Blunder blunder,
    Trouble trouble,
    @Nullable Convention suggestion,
    Opponent opponent)
    implements Findings {

  /** The player's mark, and the mark that begins. */
  public record Seat(Mark plays, Mark first) {}

  /** A position, the cell that was played there, and the cells that keep the result. */
  public record Blunder(Board board, int played, List<Integer> best) {}

  /** Lets a person play against the function, through its driver. */
  public interface Opponent {
    /** The call that asks for a move. */
    Call request(Board board, Mark mover);

    /** The cell in the reply to that call, or -1 if it holds no legal move. */
    int cell(Board board, Mark mover, Reply reply);
  }

  public boolean unbeaten() {
    return game == null;
  }

  public boolean crashed() {
    return trouble.happened();
  }

  @Override
  public @Nullable String mistake() {
    if (unbeaten() && blunder == null) {
      return null;
    }
    return crashed() ? Fault.THREW.code() : "can-be-beaten";
  }

  @Override
  public String file() {
    return trouble.file();
  }

  @Override
  public int line() {
    return trouble.line();
  }

  @Override
  public List<Sentence> proof() {
    return game == null || game.cursor() == 0
        ? List.of()
        : List.of(Sentence.of("player.moves", Arrays.toString(game.moves())));
  }
}
