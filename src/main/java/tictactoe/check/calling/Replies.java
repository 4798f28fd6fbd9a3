package tictactoe.check.calling;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Value;
import tictactoe.internal.Text;

/** What a reply says, in any language. */
public final class Replies {
  /** The value of a call that exited or waited for a person, as a game may once it is over. */
  public static final Value INTERRUPTED = new Value.Symbol("Interrupted");

  private static final Value UNDEFINED = new Value.Symbol("undefined");
  private static final Value PROMISE = new Value.Symbol("Promise");
  private static final int MAX_SHOWN = 200;

  private Replies() {}

  /** Whether the call came to an end of its own, and so gave an answer of some kind. */
  public static boolean answered(Reply reply) {
    return reply.ending() != Ending.THREW && !reply.ending().wasStopped();
  }

  public static Value valueOf(Reply reply) {
    return reply.ending() == Ending.EXITED || reply.ending().waits() ? INTERRUPTED : reply.value();
  }

  public static boolean isNoValue(Value value) {
    return value.isNothing() || value.equals(UNDEFINED);
  }

  /** Whether the function is {@code async}. */
  public static boolean isPromise(Reply reply) {
    return reply.value().equals(PROMISE);
  }

  public static boolean isStackOverflow(Reply reply) {
    return threw(reply, "recursion stackoverflow maximum");
  }

  /** Whether it shows a fault that no other way of calling the function would mend. */
  public static boolean explainsItself(Reply reply) {
    return isPromise(reply) || isStackOverflow(reply) || isUnknownName(reply);
  }

  static boolean isUnknownName(Reply reply) {
    return threw(reply, "referenceerror nameerror unboundlocal");
  }

  private static boolean threw(Reply reply, String words) {
    String error = Text.lowerCase(reply.trouble().message());
    for (String word : Text.split(words, ' ')) {
      if (reply.ending() == Ending.THREW && error.contains(word)) {
        return true;
      }
    }
    return false;
  }

  /** What it returned or threw, for a reader. */
  public static String shown(Reply reply) {
    return cut(answered(reply) ? valueOf(reply).bare() : reply.trouble().message());
  }

  /** A text, cut if it is too long to show. */
  public static String cut(String text) {
    return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "…";
  }

  /**
   * The effects as an object, so that they can be read like any other answer. It has each variable
   * that was set, {@code printed} for the lines with a word in them (which leaves out a drawing of
   * the board), and {@code printedLast} for the last of those.
   */
  public static Value effectsOf(Reply reply) {
    Value effects = Value.NOTHING;
    for (Map.Entry<String, Value> variable : reply.assigned().parts().entrySet()) {
      effects = effects.with(NameHint.simple(variable.getKey()), variable.getValue());
    }
    List<String> printed = new ArrayList<>();
    for (String line : Text.split(reply.printed(), '\n')) {
      if (hasAWord(line) && !printed.contains(line.trim())) {
        printed.add(line.trim());
      }
    }
    return printed.isEmpty()
        ? effects
        : effects
            .with("printed", Value.of(String.join(" ", printed)))
            .with("printedLast", Value.of(printed.get(printed.size() - 1)));
  }

  /** Whether two letters stand side by side that are not marks. */
  private static boolean hasAWord(String line) {
    String words = Text.lowerCase(line).replace("x", "").replace("o", "");
    for (int i = 1; i < words.length(); i++) {
      if (Text.isLetter(words.charAt(i - 1)) && Text.isLetter(words.charAt(i))) {
        return true;
      }
    }
    return false;
  }
}
