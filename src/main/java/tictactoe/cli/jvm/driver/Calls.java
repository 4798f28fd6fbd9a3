package tictactoe.cli.jvm.driver;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Value;
import tictactoe.cli.jvm.standin.Faults;
import tictactoe.cli.jvm.standin.Run;

/** Calls a loaded program's methods, and puts its variables back after each. */
final class Calls {
  private static final int MAX_PRINTED = 200;

  private final LoadedProgram program;
  private final Members members;
  private final Snapshot asLoaded;

  Calls(LoadedProgram program, Members members) {
    this.program = program;
    this.members = members;
    asLoaded = new Snapshot(members.variables().values());
  }

  Value answer(Value request) {
    try {
      Map<Value, @Nullable Object> boards = set(request.get("set"));
      List<Value> values = request.get("arguments").asList();
      for (Method method : members.methods(request.get("call").asText(), values.size())) {
        List<@Nullable Object> arguments = argumentsFor(method, values, boards);
        if (arguments != null) {
          return invoke(method, arguments, boards);
        }
      }
      throw new IllegalArgumentException("No method takes these values");
    } catch (IllegalArgumentException unsuitable) {
      Value trouble = Faults.lacking("values that suit its types");
      return Run.endingIn(Ending.THREW)
          .with("trouble", trouble.with("hint", Value.of("unsuitable")));
    } finally {
      asLoaded.restore();
    }
  }

  /** Gives the object of each board among them, by the value that was sent. */
  private Map<Value, @Nullable Object> set(Value variables) {
    Map<Value, @Nullable Object> boards = new LinkedHashMap<>();
    variables
        .parts()
        .forEach(
            (name, value) -> {
              Variable variable = members.variables().get(name);
              if (variable == null) {
                throw new IllegalArgumentException(name + " is not listed");
              }
              variable.set(value);
              if (!variable.isPlain()) {
                boards.putIfAbsent(value, variable.get());
              }
            });
    return boards;
  }

  /** Adds the boards among them, and is null if the values do not suit this overload. */
  private @Nullable List<@Nullable Object> argumentsFor(
      Method method, List<Value> values, Map<Value, @Nullable Object> boards) {
    List<@Nullable Object> arguments = new ArrayList<>();
    Map<Value, @Nullable Object> made = new LinkedHashMap<>();
    Iterator<Value> unused = values.iterator();
    for (Parameter parameter : method.getParameters()) {
      Object argument = members.objectFor(parameter);
      if (argument == null) {
        Value value = unused.next();
        Object same = boards.get(value); // A board that is also a variable is one object.
        try {
          argument =
              parameter.getType().isInstance(same)
                  ? same
                  : Values.make(parameter.getParameterizedType(), value, null);
        } catch (IllegalArgumentException unsuitable) {
          return null;
        }
        if (!value.isPlain() && !(argument instanceof String)) {
          made.put(value, argument);
        }
      }
      arguments.add(argument);
    }
    boards.putAll(made);
    return arguments;
  }

  private Value invoke(
      Method method, List<@Nullable Object> arguments, Map<Value, @Nullable Object> boards) {
    List<Value> cellsBefore = cellsOf(boards);
    Map<String, Value> before = plainValues();
    Object owner = members.ownerOf(method);
    Value[] result = {Value.NOTHING};
    Run.Task call = () -> result[0] = Values.spell(method.invoke(owner, arguments.toArray()));
    Value screen = program.begin().call(call);

    List<Value> cells = cellsOf(boards);
    List<Integer> changed =
        IntStream.range(0, Math.min(cellsBefore.size(), cells.size()))
            .filter(cell -> !cellsBefore.get(cell).equals(cells.get(cell)))
            .boxed()
            .toList();
    Map<Value, Value> assigned = new LinkedHashMap<>();
    plainValues()
        .forEach(
            (name, value) -> {
              if (!value.equals(before.get(name))) {
                assigned.put(Value.of(name), value);
              }
            });
    String printed = screen.get("printed").asText();
    return screen
        .with("value", result[0])
        .with("changed", Value.listOf(changed, Value::of))
        .with("printed", Value.of(printed.substring(Math.max(0, printed.length() - MAX_PRINTED))))
        .with("assigned", new Value.Fields(assigned));
  }

  private static List<Value> cellsOf(Map<Value, @Nullable Object> boards) {
    List<Value> cells = new ArrayList<>();
    boards.values().forEach(board -> cells.addAll(Values.spell(board).flatten()));
    return cells;
  }

  private Map<String, Value> plainValues() {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Map.Entry<String, Variable> variable : members.variables().entrySet()) {
      if (variable.getValue().isPlain()) {
        values.put(variable.getKey(), variable.getValue().value());
      }
    }
    return values;
  }
}
