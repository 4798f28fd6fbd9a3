package tictactoe.report;

import java.util.List;
import tictactoe.internal.Assets;

/** A page that stands alone: it runs no script and loads nothing. All text is escaped. */
final class Html {
  /** Tells a report's page from a file that must not be overwritten. */
  static final String SIGNATURE = "<meta name=\"generator\" content=\"tic-tac-toe check\">";

  private final StringBuilder page = new StringBuilder();

  Html(Wording wording, String title) {
    page.append("<!doctype html>\n<html lang=\"").append(escape(wording.tag())).append("\">\n");
    page.append("<meta charset=\"utf-8\">\n").append(SIGNATURE).append('\n');
    page.append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    page.append("<meta http-equiv=\"Content-Security-Policy\"");
    page.append(" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
    add("title", title);
    page.append("<style>").append(Assets.handBackCss()).append("</style>\n<main>\n");
    add("h1", title);
  }

  /** Takes attributes as names and values in turn. */
  Html open(String tag, String... attributes) {
    page.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      page.append(' ').append(attributes[i]).append("=\"").append(escape(attributes[i + 1]));
      page.append('"');
    }
    page.append('>');
    return this;
  }

  Html text(String text) {
    page.append(escape(text));
    return this;
  }

  Html close(String tag) {
    page.append("</").append(tag).append(">\n");
    return this;
  }

  Html add(String tag, String text, String... attributes) {
    return open(tag, attributes).text(text).close(tag);
  }

  /** A heading and a list, unless the list is empty. */
  void addList(String headingTag, String heading, List<String> items, String className) {
    if (!items.isEmpty()) {
      add(headingTag, heading).open("ul", "class", className);
      items.forEach(item -> add("li", item));
      close("ul");
    }
  }

  /** Only for a picture of our own making. */
  Html addSvg(String svg) {
    page.append(svg);
    return this;
  }

  String finish() {
    return page + "</main>\n</html>\n";
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
