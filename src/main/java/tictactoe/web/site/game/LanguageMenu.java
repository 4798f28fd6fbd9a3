package tictactoe.web.site.game;

import java.util.function.Consumer;
import org.teavm.jso.browser.Navigator;
import tictactoe.app.Languages;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.Element;
import tictactoe.web.site.Page;

/**
 * The choice of language. Each option names its script, which is loaded only when it is needed.
 * Until it has come, the page goes on in the language that it has.
 */
final class LanguageMenu {
  private final Element menu = Page.byId("language");
  private final Page page;
  private final Runnable onSwitch;

  /** The action runs whenever the page's language has changed. */
  LanguageMenu(Page page, Runnable onSwitch) {
    this.page = page;
    this.onSwitch = onSwitch;
  }

  /** Tells of each language that the visitor chooses. */
  void onChoice(Consumer<String> listener) {
    menu.on(
        "change",
        () -> {
          listener.accept(menu.getValue());
          use(menu.getValue());
        });
  }

  /**
   * Puts the page in a language, or with {@code auto} in the first of the browser's that we have.
   */
  void use(String preferred) {
    select(preferred.equals("auto") ? Navigator.getLanguages() : new String[] {preferred});
    String tag = menu.getValue();
    page.write("language-failed", null);
    if (Languages.serving(tag) != null) {
      switchTo(tag);
      return;
    }
    Element option = menu.find(":checked");
    Element script = Element.root().find("head").add("script");
    script.on("load", () -> finishLoading(tag, option.getTextContent()));
    script.on("error", () -> finishLoading(tag, option.getTextContent()));
    script.with("src", option.getAttribute("data-script"));
  }

  private void select(String[] tags) {
    for (String tag : tags) {
      menu.setValue(Text.split(Text.tidy(tag), '-').get(0));
      if (!menu.getValue().isEmpty()) {
        return;
      }
    }
    menu.setValue("en");
  }

  private void finishLoading(String tag, String name) {
    if (!tag.equals(menu.getValue())) {
      return; // The visitor has chosen anew meanwhile.
    }
    if (Languages.serving(tag) != null) {
      switchTo(tag);
    } else {
      menu.setValue(Element.root().getLang());
      page.write("language-failed", Sentence.of("site.languageFailed", name));
    }
  }

  private void switchTo(String tag) {
    if (!tag.equals(Element.root().getLang())) {
      Element.root().setLang(tag);
      onSwitch.run();
    }
  }
}
