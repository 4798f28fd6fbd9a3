package tictactoe.notation.internal.link;

import java.util.Arrays;
import java.util.List;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.InputException;
import tictactoe.core.Mark;
import tictactoe.core.Rules;
import tictactoe.internal.Text;

/**
 * A game from an empty board as short text, such as {@code v1-3x3k3-X2-bbaa}: the version, the
 * rules, who began and how many moves are on the board, and each move's column and row.
 */
public final class GameLink {
  /** A longer link is refused unread. */
  public static final int MAX_LENGTH = 10_000;

  /** The length of an escaped byte in an address, such as {@code %20}. */
  private static final int ESCAPE_LENGTH = 3;

  private GameLink() {}

  /** The game with all its moves, those that were undone included. */
  public static String write(Game game) {
    return write(game, game.moves().length);
  }

  /** The game as far as it is on the board. Moves that were taken back are no one else's affair. */
  public static String share(Game game) {
    return write(game, game.cursor());
  }

  private static String write(Game game, int count) {
    Rules rules = game.board().rules();
    StringBuilder text = new StringBuilder("v1-" + rules + "-" + game.moverAt(0) + game.cursor());
    text.append(count > 0 ? "-" : "");
    for (int cell : Arrays.copyOf(game.moves(), count)) {
      text.append((char) ('a' + rules.column(cell))).append((char) ('a' + rules.row(cell)));
    }
    return text.toString();
  }

  /**
   * The game that the text holds.
   *
   * @throws Unreadable unless it is a whole, legal game
   */
  public static Game read(String text) {
    List<String> fields = fields(text);
    Unreadable.unlessVersion1(fields.get(0));
    Unreadable.unless(fields.size() == 3 || fields.size() == 4);
    String turn = fields.get(2);
    Unreadable.unless(turn.startsWith("x") || turn.startsWith("o"));
    Game game =
        Game.from(Board.empty(rules(fields.get(1))), turn.startsWith("x") ? Mark.X : Mark.O);
    game = replay(game, fields.size() == 4 ? fields.get(3) : "");
    int cursor = Unreadable.number(turn.substring(1));
    Unreadable.unless(cursor <= game.cursor());
    return game.at(cursor);
  }

  /** The parts of a link between its dashes, in lower case. */
  static List<String> fields(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new Unreadable("tooLong");
    }
    return Text.split(withoutTrailingPunctuation(Text.tidy(text)), '-');
  }

  /**
   * A chat often takes the end of the sentence around a link, such as ")." or "%20", as part of it.
   */
  private static String withoutTrailingPunctuation(String text) {
    int end = text.length();
    while (end > 0) {
      char last = text.charAt(end - 1);
      if (end >= ESCAPE_LENGTH && text.charAt(end - ESCAPE_LENGTH) == '%') {
        end -= ESCAPE_LENGTH;
      } else if ((last >= 'a' && last <= 'z') || (last >= '0' && last <= '9')) {
        break;
      } else {
        end--;
      }
    }
    return text.substring(0, end);
  }

  /** Reads {@code 15x15k5}. */
  public static Rules rules(String text) {
    int x = text.indexOf('x');
    int k = text.indexOf('k');
    Unreadable.unless(x >= 0 && k > x);
    try {
      return Rules.of(
          Unreadable.number(text.substring(0, x)),
          Unreadable.number(text.substring(x + 1, k)),
          Unreadable.number(text.substring(k + 1)));
    } catch (InputException noSuchBoard) {
      throw new Unreadable("damaged");
    }
  }

  private static Game replay(Game start, String moves) {
    Unreadable.unless(moves.length() % 2 == 0);
    int columns = start.board().rules().columns();
    Game game = start;
    for (int i = 0; i < moves.length(); i += 2) {
      int column = moves.charAt(i) - 'a';
      int cell = (moves.charAt(i + 1) - 'a') * columns + column;
      Unreadable.unless(column >= 0 && column < columns && game.canPlay(cell));
      game = game.play(cell);
    }
    return game;
  }
}
