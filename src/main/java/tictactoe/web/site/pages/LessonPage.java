package tictactoe.web.site.pages;

import org.teavm.jso.browser.Window;
import tictactoe.app.saved.CourseLanguage;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.MutationObserver;
import tictactoe.web.element.LocalStore;

/** A page of the course. A language that the reader picks in one lesson holds in all of them. */
final class LessonPage {
  private static final String LANGUAGE = "language";
  private static final String TAGS = "tic-tac-toe-scan, tic-tac-toe-check";
  private static final String MENU = "#course-language";

  private final Element page = Element.root();
  private final CourseLanguage language = new CourseLanguage(new LocalStore());

  void start() {
    showLanguage();
    // The Back button may bring the page back as it was left, without running this again.
    Window.current().addEventListener("pageshow", event -> showLanguage());
    for (Element tag : page.all(TAGS)) {
      new MutationObserver(() -> choose(String.valueOf(tag.getAttribute(LANGUAGE))))
          .observeAttribute(tag, LANGUAGE);
    }
    for (Element menu : page.all(MENU)) {
      menu.on("change", () -> choose(menu.getValue()));
    }
  }

  /** A check may take a language that the course lacks, as when a web page is pasted into it. */
  private void choose(String code) {
    language.choose(code);
    if (language.get().equals(code)) {
      showLanguage();
    }
  }

  private void showLanguage() {
    String chosen = language.get();
    for (Element tag : page.all(TAGS)) {
      if (!chosen.equals(tag.getAttribute(LANGUAGE))) {
        tag.with(LANGUAGE, chosen);
      }
    }
    for (Element menu : page.all(MENU)) {
      menu.setValue(chosen);
    }
    for (Element passage : page.all("[data-only]")) {
      passage.setHidden(!chosen.equals(passage.getAttribute("data-only")));
    }
  }
}
