package tictactoe.web;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import tictactoe.web.api.Arguments;
import tictactoe.web.api.BoardFunctions;
import tictactoe.web.api.EngineFunctions;
import tictactoe.web.api.GameFunctions;
import tictactoe.web.api.LanguageChannel;
import tictactoe.web.api.Results;
import tictactoe.web.api.check.BoardList;
import tictactoe.web.dom.CustomElements;
import tictactoe.web.dom.JsArrays;
import tictactoe.web.element.CodeBlocks;
import tictactoe.web.element.ConnectedElements;
import tictactoe.web.element.check.StandInView;
import tictactoe.web.element.figure.Analyst;
import tictactoe.web.element.figure.ReplayView;
import tictactoe.web.element.figure.ShownBoardView;
import tictactoe.web.element.game.GameView;
import tictactoe.web.element.lesson.PuzzleView;
import tictactoe.web.element.lesson.ScanView;
import tictactoe.web.element.lesson.TreeView;

/** The entry point of {@code tic-tac-toe.js}. {@code docs/api.md} describes each export. */
public final class TicTacToe {
  private TicTacToe() {}

  /** Runs when the script loads. */
  public static void main(String[] args) {
    if (!CustomElements.areAvailable() || CustomElements.isDefined("tic-tac-toe")) {
      return; // There is no DOM, or another copy of the script came first.
    }
    ConnectedElements page = new ConnectedElements();
    GameView.tag().define(page);
    Analyst.start();
    ShownBoardView.tag().define(page);
    ReplayView.tag().define(page);
    ScanView.tag().define(page);
    TreeView.tag().define(page);
    PuzzleView.tag().define(page);
    StandInView.define(page);
    new CodeBlocks(page).watch();
  }

  @JSExport
  public static JSObject judge(JSObject board, JSObject options) {
    return Results.orThrow(() -> BoardFunctions.judge(board, options));
  }

  @JSExport
  public static JSObject parse(JSObject board) {
    return Results.orThrow(() -> JSString.valueOf(Arguments.board(board).toString()));
  }

  @JSExport
  public static JSObject parseGame(JSObject text, JSObject options) {
    return Results.orThrow(() -> GameFunctions.parseGame(text, options));
  }

  @JSExport
  public static JSObject format(JSObject board, JSObject style, JSObject options) {
    return Results.orThrow(() -> JSString.valueOf(BoardFunctions.format(board, style, options)));
  }

  @JSExport
  public static JSObject bestMove(JSObject board, JSObject options) {
    return EngineFunctions.bestMove(board, options);
  }

  @JSExport
  public static JSObject solve(JSObject board, JSObject options) {
    return EngineFunctions.solve(board, options);
  }

  @JSExport
  public static JSObject analyze(JSObject board, JSObject options) {
    return EngineFunctions.analyze(board, options);
  }

  @JSExport
  public static JSObject boards() {
    return JsArrays.ofTexts(BoardList.texts());
  }

  @JSExport
  public static void addLanguage(JSObject tag, JSObject messages) {
    LanguageChannel.add(tag, messages);
  }
}
