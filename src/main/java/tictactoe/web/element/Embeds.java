package tictactoe.web.element;

import java.util.ArrayList;
import java.util.List;
import tictactoe.app.settings.CodeBlock;
import tictactoe.app.settings.NearMiss;
import tictactoe.app.settings.Settings;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.CustomElements;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Js;

/**
 * Makes elements from the settings in a code block or an address. It asks the page's registry which
 * attributes each tag has, so nothing else ever becomes one.
 */
public final class Embeds {
  private Embeds() {}

  /** The attributes of a tag, or none if the page has yet to define it. */
  public static List<String> attributesOf(String tag) {
    return List.of(CustomElements.attributesOf(tag));
  }

  /**
   * The element that the settings describe, with this text inside it.
   *
   * @throws tictactoe.core.InputException if there is no such view
   */
  public static Element create(Settings settings, String text) {
    Element element = Element.create(CodeBlock.tag(settings));
    for (String attribute : allAttributes()) {
      element.with(attribute, settings.text(attribute));
    }
    element.setTextContent(text);
    return element;
  }

  /** Warns of each attribute that is another tag's, or is nearly one of the element's own. */
  static void warnOfStrayAttributes(Element element, List<String> own) {
    for (String name : element.getAttributeNames()) {
      String meant = NearMiss.meant(name, own, 0);
      if (!own.contains(name) && allAttributes().contains(name)) {
        Js.warn(Sentence.of("block.otherView", name).toString(), element);
      } else if (meant != null) {
        Js.warn(Sentence.of("block.nearMiss", name, meant).toString(), element);
      }
    }
  }

  private static List<String> allAttributes() {
    List<String> all = new ArrayList<>();
    for (String view : CodeBlock.VIEWS) {
      all.addAll(attributesOf(CodeBlock.tagOf(view)));
    }
    return all;
  }
}
