package tictactoe.cli.jvm.driver;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;

/** The methods and fields of a program that the checker can use, by their names in the listing. */
final class Members {
  private static final Set<String> BOARD_WORDS =
      Set.of("board", "grid", "state", "cells", "squares");

  private final LoadedProgram program;
  private final Map<String, List<Method>> methods = new LinkedHashMap<>();
  private final Map<String, Variable> variables = new LinkedHashMap<>();
  private final List<Value> functions = new ArrayList<>();
  private final List<Value> constants = new ArrayList<>();
  private final List<Value> enums = new ArrayList<>();

  /** Takes the classes whose static fields are set up. */
  Members(LoadedProgram program, List<Class<?>> classes) {
    this.program = program;
    // A game makes its board, so the classes that hold others get their objects first.
    classes.stream().filter(this::holdsAnother).forEach(program::objectOf);
    for (Class<?> type : classes) {
      if (type.isEnum()) {
        enums.add(Value.listOf(List.of(type.getEnumConstants()), Values::spell));
      } else {
        Stream.of(type.getDeclaredFields()).forEach(this::add);
      }
      if (!program.isSupplied(type)) {
        Stream.of(type.getDeclaredMethods())
            .sorted(Comparator.comparing(Method::toString))
            .forEach(this::add);
      }
    }
  }

  Value listing() {
    return Value.object("functions", new Value.Items(functions))
        .with("variables", Value.listOf(List.copyOf(variables.keySet()), this::describe))
        .with("constants", new Value.Items(constants))
        .with("enums", new Value.Items(enums));
  }

  Map<String, Variable> variables() {
    return variables;
  }

  /** The overloads that take so many values from the checker. */
  List<Method> methods(String name, int values) {
    return methods.getOrDefault(name, List.of()).stream()
        .filter(method -> asked(method).size() == values)
        .toList();
  }

  /** The object that a member is used on, or null if it is static. */
  @Nullable Object ownerOf(Member member) {
    return isStatic(member) ? null : program.objectOf(member.getDeclaringClass());
  }

  /** The program's object that the driver passes for a parameter, as for a Board, or null. */
  @Nullable Object objectFor(Parameter parameter) {
    Class<?> type = parameter.getType();
    return program.classes().contains(type) && !type.isEnum() ? program.objectOf(type) : null;
  }

  private boolean holdsAnother(Class<?> type) {
    return Stream.of(type.getDeclaredFields())
        .anyMatch(field -> program.classes().contains(field.getType()));
  }

  private List<Parameter> asked(Method method) {
    return Stream.of(method.getParameters()).filter(each -> objectFor(each) == null).toList();
  }

  private void add(Method method) {
    boolean isOfEveryEnum =
        method.getDeclaringClass().isEnum() && method.getName().startsWith("value");
    if (method.getName().equals("main") || isOfEveryEnum || !isUsable(method)) {
      return;
    }
    List<Value> parameters = new ArrayList<>();
    for (Parameter parameter : asked(method)) {
      String type =
          isBoardInAString(parameter)
              ? "text[]"
              : Values.typeName(parameter.getParameterizedType());
      if (type == null) {
        return;
      }
      parameters.add(named(parameter.getName()).with("type", Value.of(type)));
    }
    method.setAccessible(true);
    methods.computeIfAbsent(nameOf(method), name -> new ArrayList<>()).add(method);
    functions.add(named(nameOf(method)).with("parameters", new Value.Items(parameters)));
  }

  /** Only its name tells a string of nine cells from a mark. */
  private static boolean isBoardInAString(Parameter parameter) {
    return parameter.getType() == String.class
        && BOARD_WORDS.stream().anyMatch(parameter.getName().toLowerCase(Locale.ROOT)::contains);
  }

  private void add(Field field) {
    if (Values.typeName(field.getGenericType()) == null || !isUsable(field)) {
      return;
    }
    field.setAccessible(true);
    Variable variable = new Variable(field, ownerOf(field));
    if (variable.isConstant()) {
      constants.add(variable.value());
    } else if (!Values.isLarge(variable.get())) {
      variables.put(nameOf(field), variable);
    }
  }

  private Value describe(String name) {
    Variable variable = Objects.requireNonNull(variables.get(name));
    return named(name).with("type", Value.of(variable.typeName())).with("value", variable.value());
  }

  private boolean isUsable(Member member) {
    return !member.isSynthetic() && (isStatic(member) || ownerOf(member) != null);
  }

  private static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  private static Value named(String name) {
    return Value.object("name", Value.of(name));
  }

  private static String nameOf(Member member) {
    return member.getDeclaringClass().getSimpleName() + "." + member.getName();
  }
}
