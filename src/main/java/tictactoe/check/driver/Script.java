package tictactoe.check.driver;

import java.util.ArrayList;
import java.util.List;

/**
 * One run of a whole program, from its start.
 *
 * @param seed decides all that the program leaves to chance or to the clock
 * @param agrees whether each dialog that asks yes or no gets yes
 * @param actions each is done when the program waits, and the run stops when there are no more
 */
public record Script(int seed, boolean agrees, List<Action> actions) {
  public Script(int seed, List<Action> actions) {
    this(seed, false, actions);
  }

  /** This script, and then some more. */
  public Script then(List<? extends Action> more) {
    List<Action> all = new ArrayList<>(actions);
    all.addAll(more);
    return new Script(seed, agrees, all);
  }

  /** Only so many of its first actions. */
  public Script upTo(int actionCount) {
    return new Script(seed, agrees, actions.subList(0, actionCount));
  }

  public Script withSeed(int other) {
    return new Script(other, agrees, actions);
  }

  public Script agreeing() {
    return new Script(seed, true, actions);
  }

  Value toJson() {
    return Value.object("play", Value.listOf(actions, Script::toJson))
        .with("seed", Value.of(seed))
        .with("agrees", Value.of(agrees));
  }

  private static Value toJson(Action action) {
    if (action instanceof Action.Type type) {
      return Value.object("type", Value.of(type.line()));
    } else if (action instanceof Action.ClickCell click) {
      return Value.object("cell", Value.of(click.cell()))
          .with("hasty", Value.of(click.manner() == Action.Manner.HASTY))
          .with("edge", Value.of(click.manner() == Action.Manner.AT_THE_EDGE));
    } else if (action instanceof Action.Press press) {
      return Value.object("press", Value.of(press.control()));
    }
    Action.Fill fill = (Action.Fill) action;
    return Value.object("fill", Value.of(fill.control())).with("text", Value.of(fill.text()));
  }
}
