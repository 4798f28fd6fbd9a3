package tictactoe.app.saved;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.game.Opponent;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.Text;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.notation.internal.link.Unreadable;

/**
 * A game and who plays it.
 *
 * @param id tells this game from others, so that the score counts it once
 * @param easiest the easiest opponent that has made a move in it, or null if none has
 */
public record Match(int id, Opponent opponent, @Nullable OpponentLevel easiest, Game game) {
  private static final String NO_ONE = "-";

  /** What a first visit opens on. */
  static Match first() {
    return new Match(0, OpponentLevel.MEDIUM.playing(Mark.O), null, Game.classic());
  }

  /** A game in which any moves on the opponent's side were made by this opponent. */
  public static Match against(int id, Opponent opponent, Game game) {
    boolean hasMoved = game.moves().length > (game.moverAt(0) == opponent.mark() ? 0 : 1);
    return new Match(id, opponent, hasMoved ? OpponentLevel.of(opponent) : null, game);
  }

  /** Reads {@code v2 4711 hard O v1-3x3k3-X2-bbaa easy}. Version 1 lacks the last field. */
  public static Match read(String text) {
    List<String> fields = Text.split(text, ' ');
    int version = Unreadable.version(fields.get(0), 2);
    Unreadable.unless(fields.size() == (version == 1 ? 5 : 6));
    int id = Unreadable.number(fields.get(1));
    Opponent opponent = OpponentLevel.read(fields.get(2)).playing(mark(fields.get(3)));
    Game game = GameLink.read(fields.get(4));
    if (version == 1) {
      return against(id, opponent, game);
    }
    String easiest = fields.get(5);
    return new Match(
        id, opponent, easiest.equals(NO_ONE) ? null : OpponentLevel.read(easiest), game);
  }

  static Mark mark(String text) {
    Unreadable.unless(text.equals("X") || text.equals("O"));
    return text.equals("X") ? Mark.X : Mark.O;
  }

  public String write() {
    String players = opponent.name() + " " + opponent.mark();
    String credit = easiest == null ? NO_ONE : easiest.code();
    return "v2 " + id + " " + players + " " + GameLink.write(game) + " " + credit;
  }

  /**
   * This match with its last move taken into account. A person's first move makes it another game,
   * with the given id, even if it was reached by undoing an earlier one.
   */
  public Match afterMove(int freshId) {
    boolean isFirstByAPerson = game.cursor() == computersOpeningMoves() + 1;
    OpponentLevel soFar = game.cursor() == 1 ? null : easiest;
    boolean opponentMoved = game.toMove() != opponent.mark();
    boolean isEasier = opponentMoved && (soFar == null || level().compareTo(soFar) < 0);
    return new Match(isFirstByAPerson ? freshId : id, opponent, isEasier ? level() : soFar, game);
  }

  /** The opponent now. */
  public OpponentLevel level() {
    return OpponentLevel.of(opponent);
  }

  /** The opponent whose score this game counts towards. */
  public OpponentLevel credited() {
    return easiest == null ? level() : easiest;
  }

  public Rules rules() {
    return game.board().rules();
  }

  /** Whether a person has made a move, even one that is now undone. */
  public boolean hasBegun() {
    return game.moves().length > computersOpeningMoves();
  }

  /** Whether a move of a person's is on the board. */
  public boolean showsAPersonsMove() {
    return game.cursor() > computersOpeningMoves();
  }

  private int computersOpeningMoves() {
    return opponent.plays(game.moverAt(0)) ? 1 : 0;
  }

  /** Whether a person would miss this game. Stepping back through one that ended does not count. */
  public boolean isUnfinished() {
    return hasBegun() && game.at(game.moves().length).result() == Result.OPEN;
  }
}
