package tictactoe.notation.internal.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.InputException;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.internal.Numbering;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.notation.internal.link.Unreadable;

/** Reads a game from its moves, such as {@code 4 0 8} or {@code 1. b2 a1}, or from its link. */
public final class GameReader {
  private static final int MAX_LENGTH = 100_000;
  private static final int GOMOKU_SIDE = 15;

  private GameReader() {}

  /**
   * The game that the text holds.
   *
   * @throws InputException {@code bad-game} with the move and the cause, or {@code too-large}
   */
  public static AnnotatedGame read(String text, GameOptions options) {
    if (text.length() > MAX_LENGTH) {
      throw InputException.tooLarge("moves.tooLong", MAX_LENGTH);
    }
    String trimmed = text.replace('\uFEFF', ' ').replace('\u00A0', ' ').trim();
    if (isLink(trimmed)) {
      return fromLink(trimmed.substring(trimmed.indexOf('#') + 1), options);
    }
    MoveText written = new MoveText(trimmed, options.numbering() == Numbering.ROW_COLUMN);
    InputException doubt = written.doubt;
    if (doubt != null && isGame(written.movesIfPaired, options)) {
      throw doubt;
    }
    return fromMoves(written.moves, options);
  }

  private static boolean isGame(List<WrittenMove> moves, GameOptions options) {
    try {
      fromMoves(moves, options);
      return true;
    } catch (InputException noGame) {
      return false;
    }
  }

  private static AnnotatedGame fromMoves(List<WrittenMove> moves, GameOptions options) {
    Rules size = options.size();
    Mark opener = moves.isEmpty() ? null : moves.get(0).mover();
    Rules rules = size != null ? size : usualSize(moves, options.k());
    return play(moves, rules, opener != null ? opener : Mark.X, options);
  }

  /** An address, or the part after its {@code #}, which begins with a version: {@code v1-3x3}. */
  private static boolean isLink(String text) {
    String lower = Text.lowerCase(text);
    if (lower.startsWith("http") || lower.startsWith("file:")) {
      return true;
    }
    int hash = lower.indexOf('#');
    List<String> fields = Text.split(lower.substring(hash + 1), '-');
    return lower.lastIndexOf(' ', hash) < 0
        && fields.size() > 1
        && fields.get(0).startsWith("v")
        && Text.wholeNumber(fields.get(0).substring(1)) > 0
        && fields.get(1).contains("x");
  }

  /** The moves that are on the link's board. Those that were taken back are left out. */
  private static AnnotatedGame fromLink(String link, GameOptions options) {
    Game linked;
    try {
      linked = GameLink.read(link);
    } catch (Unreadable unreadable) {
      boolean newer = "newer".equals(unreadable.getMessage());
      throw badGame(newer ? "moves.newerLink" : "moves.damagedLink", Text.excerpt(link));
    }
    Rules rules = linked.board().rules();
    int[] cells = linked.moves();
    List<WrittenMove> moves = new ArrayList<>();
    for (int i = 0; i < linked.cursor(); i++) {
      moves.add(new WrittenMove(null, Numbering.COORDINATES.nameOf(rules, cells[i]), null));
    }
    Rules size = options.size();
    boolean resized =
        size != null && (size.columns() != rules.columns() || size.rows() != rules.rows());
    return play(moves, size != null && resized ? size : rules, linked.moverAt(0), options);
  }

  /** 3×3, unless the first move or the length of a line needs 15×15. A later move may be a slip. */
  private static Rules usualSize(List<WrittenMove> moves, @Nullable Integer k) {
    String first = moves.isEmpty() ? "0" : moves.get(0).name();
    boolean fits = fitsFromZero(Rules.CLASSIC, first) || fitsFromOne(Rules.CLASSIC, first);
    return fits && (k == null || k <= Rules.CLASSIC.k())
        ? Rules.CLASSIC
        : Rules.of(GOMOKU_SIDE, GOMOKU_SIDE);
  }

  private static boolean fitsFromZero(Rules rules, String name) {
    return Numbering.FROM_0.cell(rules, name) != Numbering.NO_CELL;
  }

  /** Whether a number, or a row and a column, would be on the board if counted from 1. */
  private static boolean fitsFromOne(Rules rules, String name) {
    List<String> fromZero = new ArrayList<>();
    for (String number : Text.split(name, ',')) {
      fromZero.add(String.valueOf(Text.wholeNumber(number) - 1));
    }
    return fitsFromZero(rules, String.join(",", fromZero));
  }

  /** Plays the moves under the rules and opener of the text, unless the options say otherwise. */
  private static AnnotatedGame play(
      List<WrittenMove> moves, Rules rules, Mark opener, GameOptions options) {
    Integer k = options.k();
    Mark first = options.first();
    Board empty = Board.empty(rules).withK(k != null ? k : rules.k());
    Game game = Game.from(empty, first != null ? first : opener);
    List<@Nullable String> comments = new ArrayList<>();
    for (WrittenMove move : moves) {
      int cell = options.numbering().cell(rules, move.name());
      if (cell == Numbering.NO_CELL) {
        throw offBoard(moves, game.cursor(), rules);
      }
      game = playLegal(game, move, cell);
      comments.add(move.comment());
    }
    return new AnnotatedGame(game, comments);
  }

  private static Game playLegal(Game game, WrittenMove move, int cell) {
    int number = game.cursor() + 1;
    if (game.result() != Result.OPEN) {
      throw badGame("moves.afterEnd", number, move.name());
    }
    if (!game.canPlay(cell)) {
      throw badGame("moves.taken", number, move.name());
    }
    if (move.mover() == game.toMove().opponent()) {
      throw badGame("moves.outOfTurn", number, move.name(), game.toMove());
    }
    return game.play(cell);
  }

  /** Names the move, and what would put it on the board, if anything would. */
  private static InputException offBoard(List<WrittenMove> moves, int index, Rules rules) {
    String name = moves.get(index).name();
    Sentence cause =
        Sentence.of("moves.offBoard", index + 1, Text.excerpt(name), rules.columns(), rules.rows());
    boolean allFromOne = true;
    for (WrittenMove move : moves) {
      allFromOne &= fitsFromOne(rules, move.name());
    }
    if (allFromOne) {
      return badGame(name.contains(",") ? "moves.pairsFromOne" : "moves.cellsFromOne", cause);
    }
    boolean fitsLarger =
        !name.equals("0") && fitsFromZero(Rules.of(Rules.MAX_SIDE, Rules.MAX_SIDE), name);
    return badGame(fitsLarger ? "moves.needsSize" : "text", cause);
  }

  private static InputException badGame(String key, Object... details) {
    return new InputException(ErrorCodes.BAD_GAME, key, details);
  }
}
