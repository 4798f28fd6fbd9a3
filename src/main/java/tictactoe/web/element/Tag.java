package tictactoe.web.element;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.BoardAttributes;
import tictactoe.core.Board;
import tictactoe.internal.Assets;
import tictactoe.web.api.Arguments;
import tictactoe.web.dom.CustomElements;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.JsArrays;

/**
 * The declaration of one custom element: its name, its view, and its attributes, properties and
 * methods. Each view has one, in its method {@code tag()}.
 *
 * @param <V> the view that shows the element
 */
public final class Tag<V extends View> {
  /** Reads a value from a view, or from the host around it. */
  public interface Getter<T> {
    @Nullable JSObject get(T from);
  }

  /** Hands a value to a view, or to the host around it. */
  public interface Setter<T> {
    void set(T to, @Nullable JSObject value);
  }

  /** A method that takes an argument, and says whether it could do as it was asked. */
  public interface Request<T> {
    boolean attempt(T on, @Nullable JSObject argument);
  }

  /** A method as JavaScript calls it. */
  interface Method<T> {
    @Nullable JSObject call(T on, @Nullable JSObject argument);
  }

  final List<Attribute<?>> attributes = new ArrayList<>();
  final List<String> attributeNames = new ArrayList<>();
  final List<String> propertyNames = new ArrayList<>();
  final Function<Host<?>, V> newView;

  /** Set by the first attribute, so that the script of a tag that has none leaves the check out. */
  Consumer<Element> attributeCheck = element -> {};

  private final String name;
  private final Map<String, Getter<Host<V>>> getters = new HashMap<>();
  private final Map<String, Setter<Host<V>>> setters = new HashMap<>();
  private final List<String> methodNames = new ArrayList<>();
  private final Map<String, Method<Host<V>>> methods = new HashMap<>();
  private String css = Assets.frameCss() + Assets.boardCss() + Assets.cuesCss();

  public Tag(String name, Function<Host<?>, V> newView) {
    this.name = name;
    this.newView = newView;
  }

  /** Adds a style sheet to those that every tag has. */
  public Tag<V> style(String sheet) {
    css += sheet;
    return this;
  }

  /** Adds an attribute, and a property that reads and writes its text. */
  public Tag<V> attribute(Attribute<?> attribute) {
    return add(attribute, host -> textOf(host, attribute), Js::text);
  }

  /** Adds an attribute, and a property that is true or false. */
  public Tag<V> flag(Attribute<Boolean> flag) {
    return add(flag, host -> JSBoolean.valueOf(flag.in(host.settings)), Js::text);
  }

  /** Adds an attribute that holds JSON, and a property that also takes the value itself. */
  public Tag<V> json(Attribute<?> attribute) {
    return add(attribute, host -> textOf(host, attribute), JSON::stringify);
  }

  /** Adds {@code board}, {@code k} and {@code first}. The first two read the board now shown. */
  public Tag<V> boardAttributes(Function<V, Board> shown) {
    add(
        BoardAttributes.BOARD,
        fromView(view -> JSString.valueOf(shown.apply(view).toString())),
        array -> Arguments.board(array).toString());
    add(
        BoardAttributes.K,
        fromView(view -> JSNumber.valueOf(shown.apply(view).rules().k())),
        Js::text);
    return attribute(BoardAttributes.FIRST);
  }

  /** Adds a read-only property. While an attribute is bad it reads null. */
  public Tag<V> property(String property, Getter<V> getter) {
    return addProperty(property, fromView(getter), (host, value) -> {});
  }

  /** Adds a property that no attribute holds. It works even while an attribute is bad. */
  public Tag<V> property(String property, Getter<V> getter, Setter<V> setter) {
    return addProperty(
        property, host -> getter.get(host.view()), (host, value) -> setter.set(host.view(), value));
  }

  /** Adds a method with no argument and no result. While an attribute is bad it does nothing. */
  public Tag<V> method(String method, Consumer<V> action) {
    return addMethod(
        method,
        (host, argument) -> {
          V view = host.drawnView();
          if (view != null) {
            action.accept(view);
          }
          return null;
        });
  }

  /** Adds a method that says whether it worked. While an attribute is bad it says false. */
  public Tag<V> request(String method, Request<V> request) {
    return addMethod(
        method,
        (host, argument) -> {
          V view = host.drawnView();
          return JSBoolean.valueOf(view != null && request.attempt(view, argument));
        });
  }

  /** Does nothing if another script has defined the tag already. */
  public void define(ConnectedElements page) {
    if (!CustomElements.isDefined(name)) {
      CustomElements.define(
          name,
          JsArrays.ofTexts(attributeNames),
          JsArrays.ofTexts(propertyNames),
          JsArrays.ofTexts(methodNames),
          element -> new Host<>(page, element, this));
    }
  }

  String css() {
    return css;
  }

  Getter<Host<V>> getter(String property) {
    return Objects.requireNonNull(getters.get(property));
  }

  Setter<Host<V>> setter(String property) {
    return Objects.requireNonNull(setters.get(property));
  }

  Method<Host<V>> methodNamed(String method) {
    return Objects.requireNonNull(methods.get(method));
  }

  private Tag<V> add(Attribute<?> attribute, Getter<Host<V>> getter, Host.Spelling spelling) {
    attributes.add(attribute);
    attributeNames.add(attribute.name());
    attributeCheck = element -> Embeds.warnOfStrayAttributes(element, attributeNames);
    return addProperty(
        attribute.propertyName(),
        getter,
        (host, value) -> host.reflect(attribute, value, spelling));
  }

  private Tag<V> addProperty(String property, Getter<Host<V>> getter, Setter<Host<V>> setter) {
    propertyNames.add(property);
    getters.put(property, getter);
    setters.put(property, setter);
    return this;
  }

  private Tag<V> addMethod(String method, Method<Host<V>> body) {
    methodNames.add(method);
    methods.put(method, body);
    return this;
  }

  private Getter<Host<V>> fromView(Getter<V> getter) {
    return host -> {
      V view = host.configuredView();
      return view == null ? null : getter.get(view);
    };
  }

  private static @Nullable JSObject textOf(Host<?> host, Attribute<?> attribute) {
    String text = host.settings.text(attribute.name());
    return text == null ? null : JSString.valueOf(text);
  }
}
