package tictactoe.web.dom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/** A DOM element: TeaVM's binding, the members that it lacks, and short ways to build a tree. */
public abstract class Element extends HTMLElement {
  private static final String SVG = "http://www.w3.org/2000/svg";

  public static Element create(String tag) {
    return (Element) HTMLDocument.current().createElement(tag);
  }

  /** The page's {@code html} element. */
  public static Element root() {
    return (Element) (HTMLElement) HTMLDocument.current().getDocumentElement();
  }

  /** Appends a new child, and returns the child. */
  public final Element add(String tag) {
    Element child = create(tag);
    appendChild(child);
    return child;
  }

  /** Appends a new child that page authors style as {@code ::part(name)}, and we as a class. */
  public final Element addPart(String tag, String name) {
    return add(tag).with("part", name).with("class", name);
  }

  public final Element addSvg(String tag) {
    Element child = (Element) HTMLDocument.current().createElementNS(SVG, tag);
    appendChild(child);
    return child;
  }

  /** Sets an attribute, or removes it if the value is null. Returns this element. */
  public final Element with(String attribute, @Nullable String value) {
    if (value == null) {
      removeAttribute(attribute);
    } else {
      setAttribute(attribute, value);
    }
    return this;
  }

  /** Sets an ARIA state to {@code true}, or removes it. */
  public final void setState(String attribute, boolean on) {
    with(attribute, on ? "true" : null);
  }

  public final void on(String type, Runnable action) {
    addEventListener(type, event -> action.run());
  }

  @JSMethod("querySelector")
  public abstract Element find(String selector);

  @JSMethod("querySelector")
  public abstract @Nullable Element findOrNull(String selector);

  @JSMethod("querySelectorAll")
  public abstract JSArray<Element> findAll(String selector);

  /** Everything below this element that matches. */
  public final List<Element> all(String selector) {
    JSArray<Element> found = findAll(selector);
    List<Element> all = new ArrayList<>();
    for (int i = 0; i < found.getLength(); i++) {
      all.add(found.get(i));
    }
    return all;
  }

  public abstract @Nullable Element closest(String selector);

  public abstract boolean matches(String selector);

  public abstract String[] getAttributeNames();

  /** Removes all children. */
  @JSMethod("replaceChildren")
  public abstract void empty();

  public abstract void remove();

  @JSProperty("isConnected")
  public abstract boolean isInDocument();

  public abstract void replaceWith(Element other);

  /** Inserts another element as this one's next sibling. */
  public abstract void after(Element other);

  /** Whether a script has stored anything on this element. */
  @JSBody(script = "return Object.keys(this).length > 0;")
  public final native boolean hasOwnProperties();

  @JSProperty("isContentEditable")
  public abstract boolean isContentEditable();

  @JSProperty
  public abstract boolean isChecked();

  @JSProperty
  public abstract void setChecked(boolean checked);

  /** The text of a form control. */
  @JSProperty
  public abstract String getValue();

  @JSProperty
  public abstract void setValue(String value);

  /** The parent element, or the host of the shadow root that this is a child of. */
  @JSBody(script = "return this.parentElement || this.parentNode && this.parentNode.host || null;")
  public final native @Nullable Element parentOrHost();

  /** The open shadow root, attached if need be. It is typed as an element, to add children to. */
  @JSBody(script = "return this.shadowRoot || this.attachShadow({mode: 'open'});")
  public final native Element attachOpenShadow();

  /** A style sheet that shadow roots in this element's document can adopt. */
  @JSBody(
      params = "css",
      script =
          "var sheet = new this.ownerDocument.defaultView.CSSStyleSheet();"
              + "sheet.replaceSync(css);"
              + "return sheet;")
  public final native JSObject newStyleSheet(String css);

  /** Styles the shadow root in a way that a strict Content-Security-Policy allows. */
  @JSBody(params = "sheet", script = "this.shadowRoot.adoptedStyleSheets = [sheet];")
  public final native void adopt(JSObject sheet);

  @JSBody(script = "this.focus({preventScroll: true});")
  public final native void focusInPlace();

  /** The text inside a node, with a line break for each {@code br} and after each paragraph. */
  public static String writtenText(Node parent) {
    StringBuilder text = new StringBuilder();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      String name = node.getNodeName();
      text.append(name.equals("#text") ? node.getNodeValue() : writtenText(node));
      Node next = node.getNextSibling();
      boolean brokenAnyway = next != null && String.valueOf(next.getNodeValue()).startsWith("\n");
      text.append((name.equals("BR") || name.equals("P")) && !brokenAnyway ? "\n" : "");
    }
    return text.toString();
  }

  /** Sends an event that bubbles and leaves shadow roots. */
  @JSBody(
      params = {"type", "detail"},
      script =
          "this.dispatchEvent("
              + "new CustomEvent(type, {detail: detail, bubbles: true, composed: true}));")
  public final native void emit(String type, JSObject detail);
}
