package tictactoe.check.driver;

import java.util.List;

/**
 * What came of one call.
 *
 * @param value what it returned
 * @param changed the places that it changed among the plain values of the boards that were sent
 * @param printed the last 200 characters that it printed or showed in a dialog
 * @param assigned an object of the listed variables with plain values that it changed
 */
public record Reply(
    Ending ending,
    Value value,
    List<Integer> changed,
    String printed,
    Value assigned,
    Trouble trouble) {
  /** The reply of a function that runs in the checker's own process, and has returned. */
  public static Reply returning(Value value, List<Integer> changed) {
    return new Reply(Ending.RETURNED, value, changed, "", Value.NOTHING, Trouble.NONE);
  }

  /** The same, where it threw. */
  public static Reply throwing(Trouble trouble) {
    return new Reply(Ending.THREW, Value.NOTHING, List.of(), "", Value.NOTHING, trouble);
  }

  static Reply from(Value json) {
    return new Reply(
        Ending.from(json),
        json.get("value"),
        json.get("changed").asListOf(Value::asInt),
        json.get("printed").asText(),
        json.get("assigned"),
        Trouble.from(json.get("trouble")));
  }
}
