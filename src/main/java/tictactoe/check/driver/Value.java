package tictactoe.check.driver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tictactoe.internal.Text;

/** A value in a learner's program, or a message to or from its driver. */
public sealed interface Value
    permits Nothing,
        Value.Truth,
        Value.Numeric,
        Value.Decimal,
        Value.Chars,
        Value.Symbol,
        Value.Items,
        Value.Fields {
  /** No value: {@code null}, {@code None}, or what {@code void} returns. */
  @SuppressWarnings("ClassInitializationDeadlock") // No other code makes one, on any thread.
  Value NOTHING = new Nothing();

  /** True or false. */
  record Truth(boolean value) implements Value {}

  /** A whole number of any type, so that {@code 1.0} is {@code 1}. */
  record Numeric(int value) implements Value {}

  /**
   * A fraction, or a number of more than nine digits, as JSON has it. The checker only passes it
   * on, and code to read and write a {@code double} would weigh on its script.
   */
  record Decimal(String written) implements Value {}

  /** A string, or a {@code char}. */
  record Chars(String value) implements Value {}

  /** What JSON has no form for, such as {@code Seed.CROSS}, {@code undefined} or a promise. */
  record Symbol(String name) implements Value {}

  /** An array, a list or a tuple. */
  record Items(List<Value> items) implements Value {}

  /** An object, a struct or a dictionary, in its own order. */
  record Fields(Map<Value, Value> entries) implements Value {}

  static Value of(String text) {
    return new Chars(text);
  }

  static Value of(int number) {
    return new Numeric(number);
  }

  static Value of(boolean truth) {
    return new Truth(truth);
  }

  /** A list of whatever each element converts to. */
  static <T> Value listOf(List<T> elements, Function<T, Value> convert) {
    List<Value> items = new ArrayList<>();
    for (T element : elements) {
      items.add(convert.apply(element));
    }
    return new Items(items);
  }

  /** An object of one field. */
  static Value object(String name, Value value) {
    return NOTHING.with(name, value);
  }

  /** An object with the fields of this one, if it has any, and one more. */
  default Value with(String name, Value value) {
    Map<Value, Value> entries = new LinkedHashMap<>();
    if (this instanceof Fields fields) {
      entries.putAll(fields.entries());
    }
    entries.put(of(name), value);
    return new Fields(entries);
  }

  /** The field of this name, or {@link #NOTHING}. */
  default Value get(String name) {
    return this instanceof Fields fields
        ? fields.entries().getOrDefault(of(name), NOTHING)
        : NOTHING;
  }

  default boolean isNothing() {
    return this instanceof Nothing;
  }

  default boolean isTrue() {
    return this instanceof Truth truth && truth.value();
  }

  /** Whether it is neither a list nor an object. */
  default boolean isPlain() {
    return !(this instanceof Items) && !(this instanceof Fields);
  }

  /** As a person would write it: {@code "X"}, {@code Seed.CROSS} or {@code [1,2]}. */
  default String shown() {
    return Json.show(this);
  }

  /** The same, but a text has no quotes. */
  default String bare() {
    return this instanceof Chars chars ? chars.value() : shown();
  }

  /** As it is compared with an answer: bare, trimmed and in lower case. */
  default String word() {
    return Text.tidy(bare());
  }

  /** The text, or an empty one if this is no text. */
  default String asText() {
    return this instanceof Chars chars ? chars.value() : "";
  }

  /** The number, or 0 if this is no whole number. */
  default int asInt() {
    return this instanceof Numeric number ? number.value() : 0;
  }

  /** The items, or none if this is no list. */
  default List<Value> asList() {
    return this instanceof Items list ? list.items() : List.of();
  }

  /** An object's fields by their bare keys, or a list's items by their places. */
  default Map<String, Value> parts() {
    Map<String, Value> parts = new LinkedHashMap<>();
    if (this instanceof Fields fields) {
      fields.entries().forEach((key, field) -> parts.put(key.bare(), field));
    }
    for (Value item : asList()) {
      parts.put(String.valueOf(parts.size()), item);
    }
    return parts;
  }

  /** The plain values in it at any depth, in order. */
  default List<Value> flatten() {
    List<Value> plain = new ArrayList<>();
    if (isPlain()) {
      plain.add(this);
    }
    for (Value part : this instanceof Fields fields ? fields.entries().values() : asList()) {
      plain.addAll(part.flatten());
    }
    return plain;
  }

  /** What each item converts to. */
  default <T> List<T> asListOf(Function<Value, T> convert) {
    List<T> elements = new ArrayList<>();
    for (Value item : asList()) {
      elements.add(convert.apply(item));
    }
    return elements;
  }
}
