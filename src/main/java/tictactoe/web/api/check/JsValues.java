package tictactoe.web.api.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.core.JSUndefined;
import org.teavm.jso.json.JSON;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.JsCalls;

/** Turns JavaScript's values into the checker's, and back. */
final class JsValues {
  private static final Value UNDEFINED = new Value.Symbol("undefined");

  /** These two also end a value that contains itself. */
  private static final int MAX_DEPTH = 4;

  private static final int MAX_ITEMS = 32;

  /** A course's marks that no value spells, such as symbols, and the texts that stand for them. */
  private final JSArray<JSObject> oddMarks = new JSArray<>();

  private final List<Value> standIns = new ArrayList<>();

  /** One of a course's marks, which may be any value at all, and comes back as it was given. */
  Value readMark(JSObject mark) {
    String type = Js.typeOf(mark);
    boolean isNumbering = type.equals("object") && !Js.isMissing(mark) && Js.hasOwn(mark, "from");
    if (isNumbering || Js.isMissing(mark) || List.of("string", "boolean").contains(type)) {
      return read(mark);
    }
    Value standIn = type.equals("number") ? read(mark) : Value.of(Js.text(mark));
    if (!(standIn instanceof Value.Numeric)) {
      oddMarks.push(mark);
      standIns.add(standIn);
    }
    return standIn;
  }

  Value read(@Nullable JSObject value) {
    return read(value, MAX_DEPTH);
  }

  /** Lists and objects are made afresh. */
  @Nullable JSObject write(Value value) {
    if (value instanceof Value.Items list) {
      JSArray<@Nullable JSObject> array = new JSArray<>();
      for (Value item : list.items()) {
        array.push(write(item));
      }
      return array;
    }
    if (value instanceof Value.Fields fields) {
      JSMapLike<@Nullable JSObject> object = JSObjects.create();
      for (Map.Entry<Value, Value> entry : fields.entries().entrySet()) {
        object.set(entry.getKey().bare(), write(entry.getValue()));
      }
      return object;
    }
    int odd = standIns.indexOf(value);
    return odd >= 0 ? oddMarks.get(odd) : writePlain(value);
  }

  private static @Nullable JSObject writePlain(Value value) {
    if (value instanceof Value.Chars text) {
      return JSString.valueOf(text.value());
    }
    if (value instanceof Value.Numeric number) {
      return JSNumber.valueOf(number.value());
    }
    if (value instanceof Value.Decimal number) {
      return JSON.parse(number.written());
    }
    if (value instanceof Value.Truth truth) {
      return JSBoolean.valueOf(truth.value());
    }
    if (value instanceof Value.Symbol symbol) {
      return switch (symbol.name()) {
        case "undefined" -> JSUndefined.instance();
        case "Infinity" -> JSNumber.valueOf(Double.POSITIVE_INFINITY);
        case "-Infinity" -> JSNumber.valueOf(Double.NEGATIVE_INFINITY);
        default -> JSString.valueOf(symbol.name());
      };
    }
    return null;
  }

  private Value read(@Nullable JSObject value, int depthLeft) {
    if (value == null || Js.isMissing(value)) {
      return Js.typeOf(value).equals("undefined") ? UNDEFINED : Value.NOTHING;
    }
    for (int i = 0; i < standIns.size(); i++) {
      if (Js.same(oddMarks.get(i), value)) {
        return standIns.get(i);
      }
    }
    return switch (Js.typeOf(value)) {
      case "boolean" -> Value.of(((JSBoolean) value).booleanValue());
      case "number" -> readNumber((JSNumber) value);
      case "object" -> readObject(value, depthLeft);
      default -> Value.of(Js.text(value));
    };
  }

  private static Value readNumber(JSNumber number) {
    String written = Js.text(number);
    return Double.isFinite(number.doubleValue()) ? Json.read(written) : new Value.Symbol(written);
  }

  private Value readObject(JSObject object, int depthLeft) {
    if (JsCalls.dismissIfPromise(object)) {
      return new Value.Symbol("Promise");
    }
    JSArray<JSObject> array = Js.asArray(object);
    // A boxed or home-made mark says what it is in toString.
    if (depthLeft == 0 || (array == null && !Js.text(object).startsWith("[object"))) {
      return Value.of(Js.text(object));
    }
    if (array != null) {
      List<Value> items = new ArrayList<>();
      for (int i = 0; i < Math.min(array.getLength(), MAX_ITEMS); i++) {
        items.add(read(array.get(i), depthLeft - 1));
      }
      return new Value.Items(items);
    }
    Map<Value, Value> entries = new LinkedHashMap<>();
    String[] keys = JSObjects.keys(object);
    for (int i = 0; i < Math.min(keys.length, MAX_ITEMS); i++) {
      entries.put(Value.of(keys[i]), read(Js.get(object, keys[i]), depthLeft - 1));
    }
    return new Value.Fields(entries);
  }
}
