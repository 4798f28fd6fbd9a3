package tictactoe.web.element;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.Settings;
import tictactoe.core.InputException;
import tictactoe.web.dom.CustomElements;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.MutationObserver;
import tictactoe.web.dom.Timers;
import tictactoe.web.dom.io.LocalFiles;

/**
 * The life cycle of one custom element: it keeps a view in step with attributes and properties.
 *
 * @param <V> the view that shows the element
 */
public final class Host<V extends View> implements CustomElements.Behaviour {
  /** Writes a property's value, which is not text, as its attribute's text. */
  interface Spelling {
    String of(JSObject value);
  }

  /** Only the name: the attribute itself would bring the board reader into every script. */
  private static final String BOARD = "board";

  public final Element element;

  /** The attributes as they are now. The element's text stands in for {@code board}. */
  public final Settings settings = new Settings(this::setting);

  final ShadowTree shadow;
  final Tag<V> tag;
  private final ConnectedElements page;
  private final MutationObserver textWatcher = new MutationObserver(this::update);
  private @Nullable V view;
  private boolean inPage;

  /** The parsed values that the view was last configured with, or null if they were bad. */
  private @Nullable List<@Nullable Object> appliedValues;

  private boolean boardWasSet;
  private boolean needsRender;
  private @Nullable InputException refusal;
  private @Nullable InputException standingRefusal;

  Host(ConnectedElements page, Element element, Tag<V> tag) {
    this.page = page;
    this.element = element;
    this.tag = tag;
    this.shadow = new ShadowTree(element);
  }

  @Override
  public void connected() {
    adoptEarlyProperties();
    if (inPage || !element.isInDocument()) {
      return;
    }
    inPage = true;
    page.enter(this);
    // By then the script has defined the other tags too.
    Timers.after(0, () -> tag.attributeCheck.accept(element));
    // Under a blocking script the parser has not reached the element's text yet.
    textWatcher.observeContents(element);
    applySettings();
    render();
  }

  @Override
  public void disconnected() {
    inPage = false;
    page.leave(this);
    textWatcher.disconnect();
    if (view != null) {
      view.setRunning(false);
    }
  }

  @Override
  public void attributeChanged(String attribute) {
    if (attribute.equals(BOARD)) {
      boardWasSet = true;
      standingRefusal = null;
    }
    if (inPage) {
      update();
    }
  }

  @Override
  public @Nullable JSObject read(String property) {
    return tag.getter(property).get(this);
  }

  @Override
  public void write(String property, @Nullable JSObject value) {
    tag.setter(property).set(this, value);
  }

  @Override
  public @Nullable JSObject invoke(String method, @Nullable JSObject argument) {
    return tag.methodNamed(method).call(this, argument);
  }

  /** The element's text, or null if it is only white space. */
  public @Nullable String ownText() {
    String text = Element.writtenText(element);
    return text.replace('\u00a0', ' ').trim().isEmpty() ? null : text;
  }

  /** Sets an attribute from its property. A missing value removes it. */
  void reflect(Attribute<?> attribute, @Nullable JSObject value, Spelling spelling) {
    try {
      if (value != null && !Js.isMissing(value)) {
        boolean isText = Js.typeOf(value).equals("string");
        element.with(attribute.name(), isText ? Js.text(value) : spelling.of(value));
      } else if (element.hasAttribute(attribute.name())) {
        element.removeAttribute(attribute.name());
      } else if (standingRefusal != null) {
        attributeChanged(attribute.name()); // The DOM reports no change, but the cause must go.
      }
    } catch (InputException notABoard) {
      refuse(notABoard);
    }
  }

  /** Shows a cause that no attribute holds, until the {@code board} is next set. */
  void refuse(InputException cause) {
    standingRefusal = cause;
    boardWasSet = true;
    update();
  }

  void paste(Event event) {
    if (view != null && element.matches(":focus-within")) {
      view.paste(LocalFiles.pasted(event));
    }
  }

  /** Draws the view, or the reason why there is none. */
  void render() {
    needsRender = false;
    shadow.body.setHidden(refusal != null);
    shadow.showError(refusal == null ? null : refusal.sentence());
    if (view != null) {
      view.setRunning(inPage && refusal == null);
      if (refusal == null) {
        view.render();
      }
    }
  }

  /** The view, whether or not its settings are good. */
  V view() {
    if (view == null) {
      view = tag.newView.apply(this);
    }
    return view;
  }

  /** The view with the current settings applied, or null while one is bad. It draws nothing. */
  @Nullable V configuredView() {
    applySettings();
    return refusal == null ? view : null;
  }

  /** As {@link #configuredView}, and drawn, ready for a method to change it. */
  @Nullable V drawnView() {
    update();
    return refusal == null ? view : null;
  }

  private void update() {
    applySettings();
    if (needsRender) {
      render();
    }
  }

  /** Configures the view, if a setting now means something else than it did. */
  private void applySettings() {
    boolean newBoard = boardWasSet;
    boardWasSet = false;
    try {
      if (standingRefusal != null) {
        throw standingRefusal;
      }
      List<@Nullable Object> values = parsedValues();
      if (newBoard || !values.equals(appliedValues)) {
        appliedValues = values;
        refusal = null;
        needsRender = true;
        view().configure(settings, newBoard);
      }
    } catch (InputException bad) {
      appliedValues = null;
      refusal = bad;
      needsRender = true;
    }
  }

  private List<@Nullable Object> parsedValues() {
    List<@Nullable Object> values = new ArrayList<>();
    values.add(ownText());
    for (Attribute<?> attribute : tag.attributes) {
      values.add(attribute.in(settings));
    }
    return values;
  }

  private @Nullable String setting(String name) {
    String value = tag.attributeNames.contains(name) ? element.getAttribute(name) : null;
    return value == null && name.equals(BOARD) ? ownText() : value;
  }

  /** A property set before the script loaded hides the real one until it is set again. */
  private void adoptEarlyProperties() {
    for (String property : tag.propertyNames) {
      if (Js.hasOwn(element, property)) {
        JSObject value = Js.get(element, property);
        Js.delete(element, property);
        write(property, value);
      }
    }
  }
}
