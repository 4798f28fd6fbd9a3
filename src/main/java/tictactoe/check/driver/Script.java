package tictactoe.check.driver;

import java.util.ArrayList;
import java.util.List;

/**
 * One run of a whole program, from its start.
 *
 * @param seed decides all that the program leaves to chance or to the clock
 * @param actions each is done when the program waits, and the run stops when there are no more
 */
public record Script(int seed, List<Action> actions) {
  /** This script, and then some more. */
  public Script then(List<? extends Action> more) {
    List<Action> all = new ArrayList<>(actions);
    all.addAll(more);
    return new Script(seed, all);
  }

  Value toJson() {
    return Value.object("play", Value.listOf(actions, Script::toJson)).with("seed", Value.of(seed));
  }

  private static Value toJson(Action action) {
    if (action instanceof Action.Type type) {
      return Value.object("type", Value.of(type.line()));
    } else if (action instanceof Action.ClickCell click) {
      return Value.object("cell", Value.of(click.cell()));
    } else if (action instanceof Action.Press press) {
      return Value.object("press", Value.of(press.control()));
    }
    Action.Fill fill = (Action.Fill) action;
    return Value.object("fill", Value.of(fill.control())).with("text", Value.of(fill.text()));
  }
}
