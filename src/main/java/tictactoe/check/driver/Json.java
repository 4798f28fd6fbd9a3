package tictactoe.check.driver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.internal.Text;

/**
 * Values as JSON. A symbol is {@code {"$symbol": name}}, and a dictionary with a key that is no
 * text is {@code {"$entries": [[key, value], …]}}. No JSON library compiles under TeaVM at a fair
 * size.
 */
public final class Json {
  private static final String SYMBOL = "$symbol";
  private static final String ENTRIES = "$entries";
  private static final String ESCAPE_LETTERS = "\"\\/bfnrt";
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";
  private static final String HEX_DIGITS = "0123456789abcdef";
  private static final int MAX_DEPTH = 64;

  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  /**
   * Reads one value.
   *
   * @throws IllegalArgumentException if the text is not JSON
   */
  public static Value read(String text) {
    Json reader = new Json(text);
    Value value = reader.value(0);
    reader.skipSpaces();
    reader.require(reader.at == text.length());
    return value;
  }

  /** One line of ASCII. */
  public static String write(Value value) {
    StringBuilder json = new StringBuilder();
    write(value, json);
    return json.toString();
  }

  /** Like JSON, but for people: a symbol is its name, a key any value, and no letter is escaped. */
  static String show(Value value) {
    List<String> parts = new ArrayList<>();
    if (value instanceof Value.Chars chars) {
      return '"' + chars.value().replace("\n", "\\n").replace("\t", "\\t") + '"';
    } else if (value instanceof Value.Symbol symbol) {
      return symbol.name();
    } else if (value instanceof Value.Items list) {
      return "[" + String.join(",", list.asListOf(Json::show)) + "]";
    } else if (value instanceof Value.Fields fields) {
      fields.entries().forEach((key, field) -> parts.add(show(key) + ":" + show(field)));
      return "{" + String.join(",", parts) + "}";
    }
    return write(value);
  }

  private static void write(Value value, StringBuilder json) {
    if (value instanceof Value.Chars chars) {
      quote(chars.value(), json);
    } else if (value instanceof Value.Numeric number) {
      json.append(number.value());
    } else if (value instanceof Value.Decimal number) {
      json.append(number.written());
    } else if (value instanceof Value.Truth truth) {
      json.append(truth.value());
    } else if (value instanceof Value.Symbol symbol) {
      write(Value.object(SYMBOL, Value.of(symbol.name())), json);
    } else if (value instanceof Value.Items list) {
      writeItems(list.items(), json);
    } else if (value instanceof Value.Fields fields) {
      writeFields(fields.entries(), json);
    } else {
      json.append("null");
    }
  }

  private static void writeItems(List<Value> items, StringBuilder json) {
    json.append('[');
    for (int i = 0; i < items.size(); i++) {
      write(items.get(i), i == 0 ? json : json.append(','));
    }
    json.append(']');
  }

  private static void writeFields(Map<Value, Value> entries, StringBuilder json) {
    List<Value> pairs = new ArrayList<>();
    boolean keysAreText = true;
    for (Map.Entry<Value, Value> entry : entries.entrySet()) {
      pairs.add(new Value.Items(List.of(entry.getKey(), entry.getValue())));
      keysAreText &= entry.getKey() instanceof Value.Chars;
    }
    if (!keysAreText) {
      write(Value.object(ENTRIES, new Value.Items(pairs)), json);
      return;
    }
    json.append('{');
    for (int i = 0; i < pairs.size(); i++) {
      write(pairs.get(i).asList().get(0), i == 0 ? json : json.append(','));
      write(pairs.get(i).asList().get(1), json.append(':'));
    }
    json.append('}');
  }

  private static void quote(String text, StringBuilder json) {
    json.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        json.append('\\').append(c);
      } else if (c >= ' ' && c <= '~') {
        json.append(c);
      } else {
        json.append("\\u");
        for (int shift = 12; shift >= 0; shift -= 4) {
          json.append(HEX_DIGITS.charAt((c >> shift) & 0xf));
        }
      }
    }
    json.append('"');
  }

  private Value value(int depth) {
    require(depth < MAX_DEPTH);
    if (take("\"")) {
      return Value.of(restOfString());
    } else if (take("[")) {
      return restOfList(depth);
    } else if (take("{")) {
      return restOfObject(depth);
    } else if (take("null")) {
      return Value.NOTHING;
    } else if (take("true")) {
      return Value.of(true);
    } else if (take("false")) {
      return Value.of(false);
    }
    return number();
  }

  private Value number() {
    int start = at;
    int sign = takeOneOf("-") ? -1 : 1;
    int whole = digits();
    int fraction = takeOneOf(".") ? digits() : 0;
    boolean hasExponent = takeOneOf("eE");
    if (hasExponent) {
      takeOneOf("+-");
      digits();
    }
    return whole >= 0 && fraction == 0 && !hasExponent
        ? Value.of(sign * whole)
        : new Value.Decimal(text.substring(start, at));
  }

  /** The number that the next digits make, or -1 if they are too many. */
  private int digits() {
    int start = at;
    while (at < text.length() && Text.isDigit(text.charAt(at))) {
      at++;
    }
    require(at > start);
    return Text.wholeNumber(text.substring(start, at));
  }

  private Value restOfList(int depth) {
    List<Value> items = new ArrayList<>();
    while (!take("]")) {
      require(items.isEmpty() || take(","));
      items.add(value(depth + 1));
    }
    return new Value.Items(items);
  }

  private Value restOfObject(int depth) {
    Map<Value, Value> entries = new LinkedHashMap<>();
    while (!take("}")) {
      require((entries.isEmpty() || take(",")) && take("\""));
      Value key = Value.of(restOfString());
      require(take(":"));
      entries.put(key, value(depth + 1));
    }
    Value object = new Value.Fields(entries);
    if (!object.get(SYMBOL).isNothing()) {
      return new Value.Symbol(object.get(SYMBOL).asText());
    }
    return object.get(ENTRIES).isNothing() ? object : dictionaryOf(object.get(ENTRIES));
  }

  private Value dictionaryOf(Value pairs) {
    Map<Value, Value> entries = new LinkedHashMap<>();
    for (Value pair : pairs.asList()) {
      require(pair.asList().size() == 2);
      entries.put(pair.asList().get(0), pair.asList().get(1));
    }
    return new Value.Fields(entries);
  }

  private String restOfString() {
    StringBuilder string = new StringBuilder();
    for (char c = next(); c != '"'; c = next()) {
      string.append(c == '\\' ? restOfEscape() : c);
    }
    return string.toString();
  }

  private char restOfEscape() {
    char letter = next();
    if (letter != 'u') {
      require(ESCAPE_LETTERS.indexOf(letter) >= 0);
      return ESCAPED.charAt(ESCAPE_LETTERS.indexOf(letter));
    }
    int code = 0;
    for (int i = 0; i < 4; i++) {
      char digit = next();
      int value = Math.max(HEX_DIGITS.indexOf(digit), "0123456789ABCDEF".indexOf(digit));
      require(value >= 0);
      code = code * 16 + value;
    }
    return (char) code;
  }

  private char next() {
    require(at < text.length());
    return text.charAt(at++);
  }

  private boolean take(String expected) {
    skipSpaces();
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  private boolean takeOneOf(String characters) {
    boolean found = at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  private void skipSpaces() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
  }

  private void require(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException("Not JSON, at character " + at);
    }
  }
}
