package tictactoe.web.site;

import org.jspecify.annotations.Nullable;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.Platform;

/** The elements of {@code index.html}, and the language that they are written in. */
public final class Page {
  public final Translator translator;

  public Page(Translator translator) {
    this.translator = translator;
  }

  public static Element byId(String id) {
    return Element.root().find("#" + id);
  }

  /** Makes a sentence an element's text. A live region is not made to say the same thing twice. */
  public void write(Element element, @Nullable Sentence sentence) {
    String text = translator.say(sentence);
    if (!text.equals(element.getTextContent())) {
      element.setTextContent(text);
    }
  }

  public void write(String id, @Nullable Sentence sentence) {
    write(byId(id), sentence);
  }

  /** Opens the system's share sheet with an address. Where that cannot be, runs the action. */
  public void share(String address, Runnable otherwise) {
    if (!Platform.hasShareSheet()) {
      otherwise.run();
      return;
    }
    Platform.share(
        translator.say("site.title"),
        address,
        opened -> {
          if (!opened) {
            otherwise.run();
          }
        });
  }
}
