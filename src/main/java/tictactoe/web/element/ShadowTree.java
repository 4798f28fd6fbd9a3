package tictactoe.web.element;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import tictactoe.app.Languages;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;

/** What every element's shadow root has: a body, an error, a live region, a language. */
public final class ShadowTree {
  /** Where the view goes. */
  public final Element body;

  private final Element host;
  private final Element outer;
  private final Element error;
  private final Element liveRegion;
  private final List<Runnable> labels = new ArrayList<>();
  private UnaryOperator<String> language = Sentence::english;
  private int sourceCount;
  private boolean keyIsUsed;

  public ShadowTree(Element host) {
    this.host = host;
    outer = host.attachOpenShadow().add("div").with("class", "frame");
    body = outer.addPart("div", "body");
    error = outer.addPart("p", "error").with("hidden", "");
    liveRegion = outer.add("p").with("class", "spoken").with("aria-live", "polite");
    for (String type : List.of("keydown", "keypress", "keyup")) {
      outer.addEventListener(type, event -> keepUsedKey((KeyboardEvent) event));
    }
  }

  /** A host cannot see what has the focus, and would turn a slide on Space, or search on "/". */
  private void keepUsedKey(KeyboardEvent event) {
    if (event.getType().equals("keydown")) {
      keyIsUsed =
          Js.text(Js.get(event, "defaultPrevented")).equals("true")
              || uses((Element) event.getTarget(), event.getKey());
    }
    if (keyIsUsed) {
      event.stopPropagation();
    }
  }

  private static boolean uses(Element focused, String key) {
    if (focused.matches("input, select, textarea, [contenteditable]")) {
      return !"Escape".equals(key);
    }
    if (focused.matches("a, button, summary")) {
      return " ".equals(key) || "Enter".equals(key);
    }
    return focused.matches("[tabindex='0']") && key.startsWith("Arrow"); // It scrolls.
  }

  /** Shows a cause, or with null none. */
  public void showError(@Nullable Sentence cause) {
    error.setHidden(cause == null);
    write(error, cause);
  }

  /** Takes up the nearest {@code lang} that is loaded. Says whether a render is needed. */
  public boolean followLanguage() {
    String tag = null;
    for (Element above = host; above != null && tag == null; above = above.parentOrHost()) {
      String lang = above.getAttribute("lang");
      tag = lang == null ? null : Languages.serving(lang);
    }
    tag = tag == null ? "en" : tag;
    List<Languages.MessageTable> sources = Languages.sources(tag);
    if (tag.equals(outer.getAttribute("lang")) && sources.size() == sourceCount) {
      return false;
    }
    outer.with("lang", tag);
    sourceCount = sources.size();
    language = Languages.wordings(sources, Sentence::english);
    for (Runnable label : labels) {
      label.run();
    }
    return true;
  }

  public UnaryOperator<String> language() {
    return language;
  }

  public String say(Sentence sentence) {
    return sentence.in(language);
  }

  /** Gives an element fixed words, which follow the language. Returns the element. */
  public Element label(Element element, String key) {
    Runnable label = () -> write(element, Sentence.of(key));
    labels.add(label);
    label.run();
    return element;
  }

  /** Adds a form control inside its label. The part names both the control and the label's key. */
  public Element addField(Element parent, String tag, String part) {
    return addField(parent, tag, part, "field." + part);
  }

  /** The same with its key in full, which keeps the other fields' words out of a small script. */
  public Element addField(Element parent, String tag, String part, String key) {
    Element label = parent.add("label");
    label(label.add("span"), key);
    return label.addPart(tag, part).with("spellcheck", "false").with("autocapitalize", "off");
  }

  /** Makes a sentence an element's text. Null empties it. */
  public void write(Element element, @Nullable Sentence sentence) {
    String text = sentence == null ? "" : say(sentence);
    if (!text.equals(element.getTextContent())) {
      element.setTextContent(text);
    }
  }

  /** Tells a screen reader. */
  public void announce(Sentence sentence) {
    liveRegion.setTextContent(say(sentence));
  }

  /** Tells a screen reader more, without cutting off what it is saying. */
  public void announceNext(Sentence sentence) {
    liveRegion.add("span").setTextContent(" " + say(sentence));
  }
}
