package tictactoe.check.driver;

import java.util.List;
import java.util.Map;

/**
 * One call of a function.
 *
 * @param function its name, as the listing has it
 * @param variables those to set first, by name. They are put back afterwards.
 */
public record Call(String function, List<Value> arguments, Map<String, Value> variables) {
  Value toJson() {
    Value set = new Value.Fields(Map.of());
    for (Map.Entry<String, Value> variable : variables.entrySet()) {
      set = set.with(variable.getKey(), variable.getValue());
    }
    return Value.object("call", Value.of(function))
        .with("arguments", new Value.Items(arguments))
        .with("set", set);
  }
}
