package tictactoe.cli.jvm.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;

/** Java's objects to and from the checker's values. */
final class Values {
  private static final int MAX_DEPTH = 3;
  private static final int MAX_ITEMS = 30;

  private Values() {}

  /** The type's name in a listing, such as {@code text[][]}, or null if it cannot be made. */
  static @Nullable String typeName(Type type) {
    Type item = itemType(type);
    if (item != null) {
      Field mark = CellClass.markField(item);
      String name = typeName(mark == null ? item : mark.getType());
      return name == null ? null : name + "[]";
    }
    if (!(type instanceof Class<?> plain)) {
      return null;
    }
    return switch (plain.getName()) {
      case "char", "java.lang.Character", "java.lang.String" -> "text";
      case "int", "java.lang.Integer", "byte", "short" -> "number";
      case "boolean", "java.lang.Boolean" -> "boolean";
      default -> plain.isEnum() ? plain.getSimpleName() : Captions.isOne(plain) ? "text" : null;
    };
  }

  /** Null unless the type is an array's or a list's. */
  static @Nullable Type itemType(Type type) {
    if (type instanceof ParameterizedType generic
        && (generic.getRawType() == List.class || generic.getRawType() == ArrayList.class)) {
      return generic.getActualTypeArguments()[0];
    }
    return type instanceof Class<?> array ? array.getComponentType() : null;
  }

  /** Whether it is too long to be a board, as a table of scores is. */
  static boolean isLarge(@Nullable Object object) {
    List<@Nullable Object> items = itemsOf(object);
    return items.size() > MAX_ITEMS || items.stream().anyMatch(Values::isLarge);
  }

  /** The start of an array or a collection, which is one item too long if that is. */
  static List<@Nullable Object> itemsOf(@Nullable Object object) {
    Object array = object instanceof Collection<?> collection ? collection.toArray() : object;
    List<@Nullable Object> items = new ArrayList<>();
    if (array != null && array.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(array) && i <= MAX_ITEMS; i++) {
        items.add(Array.get(array, i));
      }
    }
    return items;
  }

  /**
   * An object for a value. It is written into the old array or button where that can hold it.
   *
   * @throws IllegalArgumentException if the value does not suit the type
   */
  static @Nullable Object make(Type type, Value value, @Nullable Object old) {
    Type item = itemType(type);
    if (!(value instanceof Value.Items list)) {
      require(item == null && value.isPlain());
      return makePlain((Class<?>) type, value, old);
    } else if (type == String.class) {
      StringBuilder cells = new StringBuilder();
      list.items().forEach(cell -> cells.append(character(cell)));
      return cells.toString();
    } else if (item == null) {
      throw new IllegalArgumentException("A list is no " + type.getTypeName());
    }
    List<@Nullable Object> olds = itemsOf(old);
    List<@Nullable Object> items = new ArrayList<>();
    for (Value each : list.items()) {
      items.add(make(item, each, items.size() < olds.size() ? olds.get(items.size()) : null));
    }
    if (type instanceof ParameterizedType) {
      @SuppressWarnings("unchecked") // Its items are made for its own type.
      List<@Nullable Object> same =
          old instanceof ArrayList ? (List<Object>) old : new ArrayList<>();
      same.clear();
      same.addAll(items);
      return same;
    }
    boolean fits = old != null && olds.size() == items.size();
    Object array = fits ? old : Array.newInstance((Class<?>) item, items.size());
    for (int i = 0; i < items.size(); i++) {
      Array.set(array, i, items.get(i));
    }
    return array;
  }

  private static @Nullable Object makePlain(Class<?> type, Value value, @Nullable Object old) {
    Field mark = CellClass.markField(type);
    if (mark != null) {
      require(old != null);
      new Variable(mark, old).set(value);
      return old;
    } else if (value.isNothing()) {
      require(!type.isPrimitive());
      return null;
    }
    return switch (type.getName()) {
      case "java.lang.String" -> text(value);
      case "char", "java.lang.Character" -> character(value);
      case "int", "java.lang.Integer" -> number(value);
      case "byte", "short" -> (byte) number(value);
      case "boolean", "java.lang.Boolean" -> {
        require(value instanceof Value.Truth);
        yield value.isTrue();
      }
      default -> type.isEnum() ? constant(type, value) : Captions.showing(type, text(value), old);
    };
  }

  /** Interned, since learners compare strings with ==. */
  private static String text(Value value) {
    require(value instanceof Value.Chars);
    return value.asText().intern();
  }

  private static int number(Value value) {
    return value instanceof Value.Numeric ? value.asInt() : character(value);
  }

  private static char character(Value value) {
    if (value instanceof Value.Numeric) {
      return (char) value.asInt();
    }
    String text = text(value);
    require(text.length() <= 1);
    return text.isEmpty() ? '\0' : text.charAt(0);
  }

  private static Object constant(Class<?> type, Value value) {
    for (Object constant : type.getEnumConstants()) {
      if (spell(constant).equals(value)) {
        return constant;
      }
    }
    throw new IllegalArgumentException(value.shown() + " is no " + type.getSimpleName());
  }

  private static void require(boolean suits) {
    if (!suits) {
      throw new IllegalArgumentException("The value does not suit the type");
    }
  }

  static Value spell(@Nullable Object object) {
    return spell(object, 0);
  }

  private static Value spell(@Nullable Object object, int depth) {
    if (object == null) {
      return Value.NOTHING;
    } else if (object instanceof Boolean truth) {
      return Value.of(truth);
    } else if (object instanceof Number number) {
      double value = number.doubleValue();
      return Double.isFinite(value) ? Json.read("" + value) : new Value.Symbol("" + value);
    } else if (object instanceof CharSequence || object instanceof Character) {
      return Value.of(object.toString().replace("\0", ""));
    } else if (object instanceof Enum<?> constant) {
      return new Value.Symbol(constant.getDeclaringClass().getSimpleName() + "." + constant.name());
    } else if (object instanceof Optional<?> optional) {
      return spell(optional.orElse(null), depth);
    } else if (depth == MAX_DEPTH) {
      return new Value.Symbol(object.getClass().getSimpleName());
    } else if (object instanceof Collection || object.getClass().isArray()) {
      List<Value> items = new ArrayList<>();
      for (Object item : itemsOf(object)) {
        Field mark = item == null ? null : CellClass.markField(item.getClass());
        items.add(spell(mark == null ? item : new Variable(mark, item).get(), depth + 1));
      }
      return new Value.Items(items);
    } else if (Captions.isOne(object.getClass())) {
      return spell(Captions.textOf(object));
    }
    return spellFields(object, depth);
  }

  private static Value spellFields(Object object, int depth) {
    Map<Value, Value> fields = new LinkedHashMap<>();
    for (Field field : object.getClass().getDeclaredFields()) {
      boolean isState = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
      if (isState && field.trySetAccessible()) {
        fields.put(Value.of(field.getName()), spell(new Variable(field, object).get(), depth + 1));
      }
    }
    return new Value.Fields(fields);
  }
}
