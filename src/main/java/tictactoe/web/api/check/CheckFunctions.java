package tictactoe.web.api.check;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import tictactoe.app.settings.Settings;
import tictactoe.check.Verdict;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.player.PlayerCheck;
import tictactoe.check.winner.RecordedAnswers;
import tictactoe.check.winner.WinnerCheck;
import tictactoe.core.InputException;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Text;
import tictactoe.web.api.Arguments;
import tictactoe.web.dom.Js;

/** {@code checkWinner}, {@code checkAnswers} and {@code checkPlayer}. */
public final class CheckFunctions {
  private static final String[] OPTIONS = {
    "fit", "shape", "marks", "asks", "ties", "answers", "plays", "first", "optimal"
  };

  private CheckFunctions() {}

  public static JSObject checkWinner(JSObject function, JSObject options) {
    return check(Task.WINNER, function, options);
  }

  public static JSObject checkPlayer(JSObject function, JSObject options) {
    return check(Task.PLAYER, function, options);
  }

  public static JSObject checkAnswers(JSObject output, JSObject given) {
    JSObject text = Js.decodedIfBytes(output);
    if (!Js.typeOf(text).equals("string")) {
      throw new InputException(
          ErrorCodes.BAD_ANSWERS, "error.notText", Text.excerpt(Js.text(output)));
    }
    JsValues values = new JsValues();
    CheckOptions options = options(Task.WINNER, given, values);
    Findings findings = RecordedAnswers.check(Js.text(text), options);
    return JsReports.of(Verdict.of(findings, List.of()), options, values);
  }

  private static JSObject check(Task task, JSObject function, JSObject given) {
    JsValues values = new JsValues();
    CheckOptions options = options(task, given, values);
    if (!Js.typeOf(function).equals("function")) {
      throw InputException.badOption("error.notFunction", Text.excerpt(Js.text(function)));
    }
    FunctionDriver driver = new FunctionDriver(function, values, options);
    CheckOptions named = options.withFunction(driver.functionName());
    Findings findings =
        task == Task.PLAYER ? PlayerCheck.run(driver, named) : WinnerCheck.run(driver, named);
    return JsReports.of(Verdict.of(findings, List.of()), options, values);
  }

  private static CheckOptions options(Task task, JSObject given, JsValues values) {
    Settings settings = Arguments.options(given, OPTIONS);
    JSObject marks = Arguments.option(given, "marks");
    CellValues cells = marks == null ? null : readMarks(marks, values);
    JSObject answers = Arguments.option(given, "answers");
    return CheckAttributes.options(
        task, settings, cells, answers == null ? Value.NOTHING : values.read(answers));
  }

  private static CellValues readMarks(JSObject marks, JsValues values) {
    JSArray<JSObject> array = Js.asArray(marks);
    if (array == null || array.getLength() != 3) {
      throw InputException.badOption("error.marks");
    }
    List<Value> items = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      items.add(values.readMark(array.get(i)));
    }
    return CellValues.from(new Value.Items(items));
  }
}
