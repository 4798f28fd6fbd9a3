package tictactoe.web;

import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import tictactoe.web.api.Results;
import tictactoe.web.api.check.CheckFunctions;
import tictactoe.web.dom.CustomElements;
import tictactoe.web.element.ConnectedElements;
import tictactoe.web.element.Handover;
import tictactoe.web.element.check.CheckTag;
import tictactoe.web.element.check.CheckView;

/** The entry point of {@code tic-tac-toe-check.js}: the check's element and its three functions. */
public final class CheckScript {
  private CheckScript() {}

  /** Runs when the script loads. */
  public static void main(String[] args) {
    if (CustomElements.areAvailable()) {
      Handover.take(CheckTag.NAME, CheckView.tag(), new ConnectedElements());
    }
  }

  @JSExport
  public static JSObject checkWinner(JSObject learner, JSObject options) {
    return Results.orThrow(() -> CheckFunctions.checkWinner(learner, options));
  }

  @JSExport
  public static JSObject checkAnswers(JSObject output, JSObject options) {
    return Results.orThrow(() -> CheckFunctions.checkAnswers(output, options));
  }

  @JSExport
  public static JSObject checkPlayer(JSObject learner, JSObject options) {
    return Results.orThrow(() -> CheckFunctions.checkPlayer(learner, options));
  }
}
