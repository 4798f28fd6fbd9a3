package tictactoe.web.api.check;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import tictactoe.app.settings.Settings;
import tictactoe.core.InputException;
import tictactoe.internal.ErrorCodes;
import tictactoe.internal.Text;
import tictactoe.lesson.internal.check.AnswersFile;
import tictactoe.lesson.internal.convention.CheckOptions;
import tictactoe.lesson.internal.driver.Literals;
import tictactoe.lesson.internal.findings.Findings;
import tictactoe.lesson.internal.findings.NotChecked;
import tictactoe.web.api.Arguments;
import tictactoe.web.dom.Js;

/** {@code checkWinner}, {@code checkAnswers} and {@code checkPlayer}. */
public final class CheckFunctions {
  private CheckFunctions() {}

  public static JSObject checkWinner(JSObject function, JSObject options) {
    return check("winner", function, options);
  }

  public static JSObject checkPlayer(JSObject function, JSObject options) {
    return check("player", function, options);
  }

  public static JSObject checkAnswers(JSObject output, JSObject given) {
    JSObject text = Js.decodedIfBytes(output);
    if (!Js.typeOf(text).equals("string")) {
      throw new InputException(
          ErrorCodes.BAD_ANSWERS, "error.notText", Text.excerpt(Js.text(output)));
    }
    JsValues values = new JsValues();
    CheckOptions options = options("winner", given, values);
    Findings findings = AnswersFile.check(Js.text(text), options);
    if (findings instanceof NotChecked) {
      throw new InputException(ErrorCodes.BAD_ANSWERS, "text", findings.message());
    }
    return new JsReports(options, values).of(findings);
  }

  private static JSObject check(String task, JSObject function, JSObject given) {
    JsValues values = new JsValues();
    CheckOptions options = options(task, given, values);
    if (!Js.typeOf(function).equals("function")) {
      throw InputException.badOption("error.notFunction", Text.excerpt(Js.text(function)));
    }
    return new JsReports(options, values).of(new FunctionDriver(function, values).check(options));
  }

  /** The options are read as the element's attributes are, so two of them first become JSON. */
  private static CheckOptions options(String task, JSObject given, JsValues values) {
    Settings plain = Arguments.options(given);
    JSObject marks = Arguments.option(given, "marks");
    JSObject answers = Arguments.option(given, "answers");
    return CheckAttributes.options(
        new Settings(
            name ->
                switch (name) {
                  case "task" -> task;
                  case "marks" -> marks == null ? null : marksAsJson(marks, values);
                  case "answers" -> answers == null ? null : values.literal(answers);
                  default -> plain.text(name);
                }));
  }

  private static String marksAsJson(JSObject marks, JsValues values) {
    JSArray<JSObject> array = Js.asArray(marks);
    if (array == null || array.getLength() != 3) {
      throw InputException.badOption("error.marks");
    }
    List<String> literals = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      literals.add(values.markLiteral(array.get(i)));
    }
    return Literals.list(literals);
  }
}
