package tictactoe.web.element.check;

import org.jspecify.annotations.Nullable;
import tictactoe.check.Verdict;
import tictactoe.check.driver.Listing;
import tictactoe.check.findings.Usage;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/** What the code printed, as text. It is hidden unless there is some. */
final class ConsoleView {
  /** Drivers keep no more of what a program prints as it loads. */
  private static final int MAX_LENGTH = 10_000;

  private final Element section;
  private final Element lines;
  private final Element cutShort;

  ConsoleView(ShadowTree shadow, Element parent) {
    section = parent.add("div").with("class", "printed");
    shadow.label(section.add("small").with("id", "printed"), "check.printed");
    lines = section.addPart("pre", "console").with("tabindex", "0").with("role", "group");
    lines.with("aria-labelledby", "printed");
    cutShort = shadow.label(section.add("small"), "check.printedTooMuch");
    show(null);
  }

  /**
   * Shows what it printed while it loaded, and in one call that counts. No guess is among those.
   */
  void show(@Nullable Verdict verdict) {
    String printed = verdict == null || verdict.game() != null ? "" : printedFor(verdict);
    lines.setTextContent(printed.substring(0, Math.min(printed.length(), MAX_LENGTH)));
    section.setHidden(printed.trim().isEmpty());
    cutShort.setHidden(printed.length() < MAX_LENGTH);
  }

  private static String printedFor(Verdict verdict) {
    Listing listing = verdict.listing();
    Usage usage = verdict.deciding().usage();
    String atTheStart = listing == null ? "" : listing.printed();
    String lineEnd = atTheStart.isEmpty() || atTheStart.endsWith("\n") ? "" : "\n";
    return usage == null || usage.printed().isEmpty()
        ? atTheStart
        : atTheStart + lineEnd + usage.printed();
  }
}
