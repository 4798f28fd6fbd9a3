package tictactoe.web.element;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import tictactoe.web.dom.CustomElements;
import tictactoe.web.dom.CustomElements.Behaviour;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;
import tictactoe.web.dom.JsArrays;

/**
 * A tag whose view is in another script. A tag can be defined only once, so the first script
 * defines it with a stand-in, and the second takes over each element when it arrives.
 *
 * @param <V> the stand-in
 */
public final class Handover<V extends View> {
  /** The second script's side, and the {@code detail} of the event that announces it. */
  private interface Successor extends JSObject {
    Behaviour take(Element element);
  }

  private final ConnectedElements page;
  private final Tag<V> standInTag;
  private final BiConsumer<V, Behaviour> passOn;
  private final List<Forwarder> waitingInPage = new ArrayList<>();
  private @Nullable Successor successor;

  /** {@code passOn} repeats to the successor what a page has told a stand-in. */
  public Handover(ConnectedElements page, Tag<V> standInTag, BiConsumer<V, Behaviour> passOn) {
    this.page = page;
    this.standInTag = standInTag;
    this.passOn = passOn;
  }

  /** In the first script: defines the tag, unless the second script has come first. */
  public void define(String name) {
    if (!CustomElements.isDefined(name)) {
      Element.root()
          .addEventListener(eventFor(name), event -> welcome((Successor) Js.get(event, "detail")));
      CustomElements.define(
          name,
          JsArrays.ofTexts(standInTag.attributeNames),
          JsArrays.ofTexts(standInTag.propertyNames),
          JsArrays.ofTexts(List.of()),
          element -> new Forwarder(element));
    }
  }

  /** In the second script: defines the tag, or takes it over from its stand-in. */
  public static <W extends View> void take(String name, Tag<W> tag, ConnectedElements page) {
    tag.define(page);
    Element.root()
        .emit(
            eventFor(name),
            new Successor() {
              @Override
              public Behaviour take(Element element) {
                return new Host<>(page, element, tag);
              }
            });
  }

  private static String eventFor(String name) {
    return name + "-loaded";
  }

  private void welcome(Successor arrived) {
    if (successor == null) {
      successor = arrived;
      while (!waitingInPage.isEmpty()) {
        waitingInPage.get(0).current();
      }
    }
  }

  /** One element's behaviour: the stand-in's until there is a successor, and then that one's. */
  private final class Forwarder implements Behaviour {
    private final Host<V> standIn;
    private @Nullable Behaviour taken;

    Forwarder(Element element) {
      standIn = new Host<>(page, element, standInTag);
    }

    @Override
    public void connected() {
      Behaviour behaviour = current();
      if (taken == null && !waitingInPage.contains(this)) {
        waitingInPage.add(this);
      }
      behaviour.connected();
    }

    @Override
    public void disconnected() {
      waitingInPage.remove(this);
      current().disconnected();
    }

    @Override
    public void attributeChanged(String attribute) {
      current().attributeChanged(attribute);
    }

    @Override
    public @Nullable JSObject read(String property) {
      return current().read(property);
    }

    @Override
    public void write(String property, @Nullable JSObject value) {
      current().write(property, value);
    }

    @Override
    public @Nullable JSObject invoke(String method, @Nullable JSObject argument) {
      return current().invoke(method, argument);
    }

    Behaviour current() {
      if (taken == null && successor != null) {
        V view = standIn.view();
        standIn.disconnected();
        standIn.element.attachOpenShadow().empty();
        Behaviour next = successor.take(standIn.element);
        taken = next;
        if (waitingInPage.remove(this)) {
          next.connected();
        }
        passOn.accept(view, next);
      }
      return taken == null ? standIn : taken;
    }
  }
}
