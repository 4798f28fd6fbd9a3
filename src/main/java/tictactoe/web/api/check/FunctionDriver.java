package tictactoe.web.api.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Call;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Listing.Signature;
import tictactoe.check.driver.Listing.Variable;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.Transcript;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;
import tictactoe.internal.Text;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.JsCalls;

/** The driver for one function that a page or a test passes in. It never has to wait. */
final class FunctionDriver implements Driver {
  /** The longest text in a function's source that may be a mark: an emoji is two characters. */
  private static final int MAX_MARK_LENGTH = 2;

  /**
   * A player that draws cells until one is empty never ends under a wrong guess at the blank, and
   * nothing here could stop it. So while a player is fitted, each call may draw only so often.
   */
  private static final int DRAWS = 20_000_000;

  private static final int DRAWS_AFTER_A_LOOP = 20_000;

  private final JSObject function;
  private final JsValues values;
  private final String name;
  private final boolean alwaysTakesAMark;

  /** How many random numbers a call may draw, or 0 for any number. */
  private int draws;

  FunctionDriver(JSObject function, JsValues values, CheckOptions options) {
    this.function = function;
    this.values = values;
    boolean isPlayer = options.task() == CheckOptions.Task.PLAYER;
    String own = Js.text(Js.get(function, "name")).replace("bound ", "");
    name = !own.isEmpty() ? own : isPlayer ? "move" : "winner";
    alwaysTakesAMark = isPlayer && !options.fit();
    draws = isPlayer && options.fit() ? DRAWS : 0;
  }

  String functionName() {
    return name;
  }

  @Override
  public Listing listing() {
    Listing.Body body =
        new Listing.Body(
            name, List.of(), List.of(), shortTexts(), false, false, List.of(), List.of());
    return new Listing(
        signatures(), List.of(), List.of(), List.of(), List.of(), List.of(body), "", List.of());
  }

  @Override
  public List<Reply> call(List<Call> calls, int limitMs) {
    List<Reply> replies = new ArrayList<>();
    for (Call call : calls) {
      replies.add(answer(call));
    }
    return replies;
  }

  @Override
  public List<Transcript> play(List<Script> scripts, int limitMs) {
    throw new UnsupportedOperationException("A function is no whole program.");
  }

  @Override
  public void close() {}

  /** A function's {@code length} leaves out defaults and a rest, so both one and two are listed. */
  private List<Signature> signatures() {
    int length = Text.wholeNumber(Js.text(Js.get(function, "length")));
    List<String> names = parameterNames();
    List<Variable> parameters = new ArrayList<>(List.of(parameter("board")));
    for (int i = 1; i < length; i++) {
      // The other names may be a minifier's, but these show which are alpha and beta.
      String own = i < names.size() ? Text.tidy(names.get(i)) : "";
      parameters.add(parameter(own.contains("alpha") || own.contains("beta") ? own : "value"));
    }
    Signature declared = new Signature(name, parameters);
    Signature withMark = new Signature(name, List.of(parameter("board"), parameter("mark")));
    if (alwaysTakesAMark) {
      return List.of(withMark, declared);
    }
    boolean mayTakeMore = length == 0 || (length == 1 && names.size() > 1);
    return mayTakeMore ? List.of(declared, withMark) : List.of(declared);
  }

  private static Variable parameter(String name) {
    return new Variable(name, "", Value.NOTHING);
  }

  /** The source up to its first closing bracket or arrow, cut at the commas. */
  private List<String> parameterNames() {
    String source = Js.text(function).replace("=>", ")");
    return Text.split(source.substring(0, Math.max(0, source.indexOf(')'))), ',');
  }

  private List<Value> shortTexts() {
    List<Value> texts = new ArrayList<>();
    List<String> pieces = Text.split(Js.text(function).replace('"', '\''), '\'');
    for (int i = 1; i < pieces.size(); i += 2) {
      if (pieces.get(i).length() <= MAX_MARK_LENGTH) {
        texts.add(Value.of(pieces.get(i)));
      }
    }
    return texts;
  }

  private Reply answer(Call call) {
    JSArray<@Nullable JSObject> passed = new JSArray<>();
    JSObject board = new JSArray<JSObject>();
    for (Value value : call.arguments()) {
      JSObject argument = values.write(value);
      passed.push(argument);
      board = argument == null || value.isPlain() ? board : argument;
    }
    JSArray<JSObject> before = JsCalls.flatValues(board);
    JsCalls.Outcome outcome =
        draws == 0
            ? JsCalls.attempt(function, passed)
            : JsCalls.attemptWithin(function, passed, draws);
    if (!outcome.isThrown()) {
      List<Integer> changed = differences(before, JsCalls.flatValues(board));
      Value value = values.read(outcome.getValue());
      return Reply.returning(value, changed);
    }
    if (outcome.isExhausted()) {
      draws = DRAWS_AFTER_A_LOOP;
    }
    String thrown = Js.text(outcome.getValue());
    Trouble trouble = new Trouble(thrown.isEmpty() ? "\"\"" : thrown, "", 0, "");
    return Reply.throwing(trouble);
  }

  private static List<Integer> differences(JSArray<JSObject> before, JSArray<JSObject> after) {
    List<Integer> places = new ArrayList<>();
    for (int place = 0; place < Math.max(before.getLength(), after.getLength()); place++) {
      boolean inBoth = place < before.getLength() && place < after.getLength();
      if (!inBoth || !Js.same(before.get(place), after.get(place))) {
        places.add(place);
      }
    }
    return places;
  }
}
