package tictactoe.app.page;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.game.Commentary;
import tictactoe.app.game.Play;
import tictactoe.app.game.RemoteGame;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;

/** Speaks to the person who plays the computer: "Your move", "You win!". Friends are X and O. */
public final class PersonalCommentary implements Commentary {
  @Override
  public Sentence status(Play play) {
    RemoteGame remote = play.remote();
    if (remote != null) {
      return Sentence.of("text", remote.status());
    }
    Game game = play.game();
    if (play.opponent().level() == null || game.result() == Result.TIE) {
      return BoardSentences.status(game);
    }
    if (game.result() != Result.OPEN) {
      return Sentence.of(computerMovedLast(play) ? "site.computerWins" : "site.youWin");
    }
    if (play.isPersonsTurn()) {
      return Sentence.of("site.yourMove");
    }
    return Sentence.of(play.isThinking() ? "site.thinking" : "site.computersMove");
  }

  /** While the computer thinks there is no status, so that its reply is heard sooner. */
  @Override
  public Sentence lastMove(Play play) {
    Game game = play.game();
    Sentence status = play.isThinking() ? Sentence.of("text", "") : statusWithLines(play);
    if (play.opponent().level() == null) {
      return BoardSentences.lastMove(game, status);
    }
    Sentence place = BoardSentences.place(game.board().rules(), game.lastMove());
    return Sentence.of(
        computerMovedLast(play) ? "site.computerPlayed" : "site.youPlayed", place, status);
  }

  /** That a game has begun, and on which board. */
  public Sentence newGame(Play play) {
    Sentence board = BoardSentences.name(play.game().board().rules());
    return Sentence.of("game.restarted", Sentence.of("both", board, status(play)));
  }

  /** Where every mark is, and then the status, for someone who has not heard the moves. */
  public Sentence position(Play play) {
    Board board = play.game().board();
    Sentence status = statusWithLines(play);
    return Sentence.of(
        "site.position",
        BoardSentences.name(board.rules()),
        placesOf(board, Mark.X),
        placesOf(board, Mark.O),
        play.game().canUndo() ? Sentence.of("site.lastMove", lastPlace(play), status) : status);
  }

  /** Why a cell cannot be played, if it holds a mark. */
  public static @Nullable Sentence taken(Board board, int cell) {
    return board.at(cell) == Mark.BLANK
        ? null
        : Sentence.of("site.taken", BoardSentences.place(board.rules(), cell), board.at(cell));
  }

  public static boolean computerMovedLast(Play play) {
    return play.opponent().plays(play.game().toMove().opponent());
  }

  private static Sentence lastPlace(Play play) {
    return BoardSentences.place(play.game().board().rules(), play.game().lastMove());
  }

  private Sentence statusWithLines(Play play) {
    Board board = play.game().board();
    Sentence words = status(play);
    for (Line line : Judge.judge(board).lines()) {
      List<Integer> cells = new ArrayList<>();
      for (int cell : line.cells()) {
        cells.add(cell);
      }
      words = Sentence.of("site.winningLine", places(board, cells), words);
    }
    return words;
  }

  private static Sentence placesOf(Board board, Mark mark) {
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < board.rules().cellCount(); cell++) {
      if (board.at(cell) == mark) {
        cells.add(cell);
      }
    }
    return places(board, cells);
  }

  private static Sentence places(Board board, List<Integer> cells) {
    Sentence list = null;
    for (int cell : cells) {
      Sentence place = BoardSentences.place(board.rules(), cell);
      list = list == null ? place : Sentence.of("site.list", list, place);
    }
    return list == null ? Sentence.of("site.noMarks") : list;
  }
}
