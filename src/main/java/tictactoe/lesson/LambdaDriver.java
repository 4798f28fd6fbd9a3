package tictactoe.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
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

/** The driver for a Java lambda that takes nine characters and, if it is a player, its mark. */
record LambdaDriver(Signature signature, BiFunction<char[], Character, ?> function)
    implements Driver {
  private static final Variable CELLS = new Variable("cells", "text[]", Value.NOTHING);
  static final Signature WINNER = new Signature("winner", List.of(CELLS));
  static final Signature PLAYER =
      new Signature("move", List.of(CELLS, new Variable("mark", "text", Value.NOTHING)));

  @Override
  public Listing listing() {
    return new Listing(
        List.of(signature), List.of(), List.of(), List.of(), List.of(), List.of(), "", List.of());
  }

  @Override
  public List<Reply> call(List<Call> calls, int limitMs) {
    List<Reply> replies = new ArrayList<>();
    for (Call call : calls) {
      replies.add(answer(call.arguments()));
    }
    return replies;
  }

  /** A lambda is no game. */
  @Override
  public List<Transcript> play(List<Script> scripts, int limitMs) {
    return List.of();
  }

  @Override
  public void close() {}

  private Reply answer(List<Value> arguments) {
    List<Value> items = arguments.get(0).asList();
    char[] cells = new char[items.size()];
    for (int place = 0; place < cells.length; place++) {
      cells[place] = character(items.get(place));
    }
    Object answer;
    try {
      answer = function.apply(cells, character(arguments.get(arguments.size() - 1)));
    } catch (RuntimeException | Error thrown) {
      return Reply.throwing(new Trouble(thrown.toString(), "", lineOf(thrown), ""));
    }
    List<Integer> changed = new ArrayList<>();
    for (int place = 0; place < cells.length; place++) {
      if (cells[place] != character(items.get(place))) {
        changed.add(place);
      }
    }
    return Reply.returning(valueOf(answer), changed);
  }

  private static Value valueOf(@Nullable Object answer) {
    if (answer instanceof Integer number) {
      return Value.of(number);
    }
    if (answer instanceof Boolean truth) {
      return Value.of(truth);
    }
    return answer == null ? Value.NOTHING : Value.of(answer.toString());
  }

  private static char character(Value value) {
    return value.asText().isEmpty() ? '\0' : value.asText().charAt(0);
  }

  /** The line of the innermost frame that is not the JDK's, whose classes are in modules. */
  private static int lineOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frame.getModuleName() == null) {
        return Math.max(0, frame.getLineNumber());
      }
    }
    return 0;
  }
}
