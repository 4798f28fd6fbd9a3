package tictactoe.web.element.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/** A labelled drop-down list, whose options are written anew each time that it is drawn. */
final class Menu {
  private final ShadowTree shadow;
  private final Element label;
  private final Element select;
  private final List<String> values = new ArrayList<>();

  Menu(ShadowTree shadow, Element parent, String part, Consumer<String> onPick) {
    this.shadow = shadow;
    select = shadow.addField(parent, "select", part);
    select.on("change", () -> onPick.accept(select.getValue()));
    label = Objects.requireNonNull(select.parentOrHost());
  }

  /** Empties the list, and shows or hides it. */
  Menu reset(boolean shown) {
    label.setHidden(!shown);
    select.empty();
    values.clear();
    return this;
  }

  /** Adds an option. Its words are a sentence or a text. */
  Menu add(String value, Object words) {
    values.add(value);
    shadow.write(select.add("option").with("value", value), Sentence.of("text", words));
    return this;
  }

  /** Adds options under their own names. */
  Menu addAll(List<String> names) {
    for (String name : names) {
      add(name, name);
    }
    return this;
  }

  /** Selects an option, which is first added under its own name if it is not there. */
  void select(String value) {
    select(value, value);
  }

  /** The same, with the words for an option that has to be added. */
  void select(String value, String words) {
    if (!has(value)) {
      add(value, words);
    }
    select.setValue(value);
  }

  boolean has(String value) {
    return values.contains(value);
  }
}
