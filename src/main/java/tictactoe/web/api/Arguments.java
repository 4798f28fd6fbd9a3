package tictactoe.web.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import tictactoe.app.settings.NearMiss;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.Notation;
import tictactoe.web.dom.Js;

/** Turns what JavaScript passes in into Java values, or refuses it. */
public final class Arguments {
  private static final int MAX_DEPTH = 8;
  private static final int MAX_ITEMS = 100_000;

  private int itemsCopied;

  private Arguments() {}

  /** Reads text, or a flat or nested array. */
  public static Board board(@Nullable JSObject value) {
    if (Js.typeOf(value).equals("string")) {
      return Notation.parse(Js.text(value));
    }
    JSArray<JSObject> array = Js.asArray(value);
    if (array != null) {
      return Notation.parse(new Arguments().copy(array, 1));
    }
    throw InputException.badBoard("error.notBoard", Text.excerpt(Js.text(value)));
  }

  /** A whole number, or -1, which is no cell and no move. */
  public static int wholeNumber(@Nullable JSObject value) {
    return Text.wholeNumber(Js.text(value));
  }

  /** An array's first items, at most so many, each as {@link #wholeNumber} reads it. */
  public static int[] wholeNumbers(JSArray<JSObject> array, int most) {
    int[] numbers = new int[Math.min(array.getLength(), most)];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = wholeNumber(array.get(i));
    }
    return numbers;
  }

  /** Reads an object of options, which may be left out. A near miss of these names is refused. */
  public static Settings options(@Nullable JSObject options, String... names) {
    if (!Js.isMissing(options) && !Js.typeOf(options).equals("object")) {
      throw InputException.badOption(
          "error.option", "options", Sentence.of("error.object"), Text.excerpt(Js.text(options)));
    }
    for (String key : Js.keys(options)) {
      NearMiss.refuse(key, List.of(names));
    }
    return new Settings(name -> textOrNull(option(options, name)));
  }

  /** One option as it was passed, or null if it was left out. */
  public static @Nullable JSObject option(@Nullable JSObject options, String name) {
    if (options == null || Js.isMissing(options)) {
      return null;
    }
    JSObject value = Js.get(options, name);
    return Js.isMissing(value) ? null : value;
  }

  private static @Nullable String textOrNull(@Nullable JSObject value) {
    return Js.isMissing(value) ? null : Js.text(value);
  }

  /** The limits also stop an array that contains itself. */
  private List<@Nullable Object> copy(JSArray<JSObject> array, int depth) {
    if (depth > MAX_DEPTH) {
      throw InputException.tooLarge("error.tooDeep", MAX_DEPTH);
    }
    if (array.getLength() > MAX_ITEMS - itemsCopied) {
      throw InputException.tooLarge("error.tooManyItems", MAX_ITEMS);
    }
    itemsCopied += array.getLength();
    List<@Nullable Object> items = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      JSObject item = array.get(i);
      JSArray<JSObject> row = Js.asArray(item);
      items.add(row != null ? copy(row, depth + 1) : textOrNull(item));
    }
    return items;
  }
}
