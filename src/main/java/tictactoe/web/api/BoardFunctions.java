package tictactoe.web.api;

import static tictactoe.app.settings.BoardAttributes.FIRST;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSObjects;
import tictactoe.app.embed.Pictures;
import tictactoe.app.settings.BoardAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Problem;
import tictactoe.core.Verdict;
import tictactoe.notation.Notation;
import tictactoe.web.dom.Js;

/** {@code judge} and {@code format}. */
public final class BoardFunctions {
  /** What {@code judge} returns. */
  private interface JsVerdict extends JSObject {
    @JSProperty
    void setResult(String result);

    @JSProperty
    void setLines(JSObject lines);

    @JSProperty
    void setToMove(@Nullable String toMove);

    @JSProperty
    void setProblem(@Nullable String problem);
  }

  private static final String[] FORMAT_OPTIONS = {
    "k",
    "first",
    "numbers",
    "labels",
    "highlight",
    "arrows",
    "lines",
    "caption",
    "verdict",
    "analysis"
  };

  private BoardFunctions() {}

  public static JSObject judge(JSObject board, JSObject options) {
    Settings settings = Arguments.options(options, "k", "first");
    Verdict verdict =
        Judge.judge(BoardAttributes.applyK(settings, Arguments.board(board)), FIRST.in(settings));
    Problem problem = verdict.problem();
    JsVerdict answer = JSObjects.create();
    answer.setResult(verdict.result().code());
    answer.setLines(Results.lines(verdict.lines()));
    answer.setToMove(Results.player(verdict.toMove()));
    answer.setProblem(problem == null ? null : problem.code());
    return answer;
  }

  public static String format(JSObject board, JSObject style, JSObject options) {
    Settings settings = Arguments.options(options, FORMAT_OPTIONS);
    Board parsed = BoardAttributes.applyK(settings, Arguments.board(board));
    String styleName = Js.isMissing(style) ? null : Js.text(style);
    return switch (new Settings(name -> styleName).choice("style", "plain", "grid", "svg")) {
      case "plain" -> Notation.plain(parsed);
      case "grid" -> Notation.grid(parsed);
      default -> Pictures.of(parsed, settings);
    };
  }
}
