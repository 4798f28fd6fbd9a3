package tictactoe.web.element.check.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.Verdict;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Trouble;
import tictactoe.check.findings.Findings;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/** The line at fault, where no editor marks it, and the compiler's warnings about a failure. */
final class Excerpts {
  private static final int MAX_LINE_LENGTH = 200;

  private final ShadowTree shadow;
  private final Element excerpt;
  private final Element warnings;

  Excerpts(ShadowTree shadow, Element parent) {
    this.shadow = shadow;
    excerpt = parent.addPart("div", "excerpt");
    warnings = parent.addPart("div", "warnings");
  }

  void render(@Nullable Verdict verdict, List<SourceFile> sources) {
    excerpt.empty();
    warnings.empty();
    if (verdict != null && verdict.result() != Verdict.Outcome.PASS) {
      renderLine(verdict.deciding(), sources);
      renderWarnings(verdict);
    }
    excerpt.setHidden(excerpt.getFirstChild() == null);
    warnings.setHidden(warnings.getFirstChild() == null);
  }

  private void renderLine(Findings findings, List<SourceFile> sources) {
    for (SourceFile file : sources) {
      boolean isAtFault = sources.size() == 1 || file.path().equals(findings.file());
      List<String> lines = isAtFault ? Text.split(file.text(), '\n') : List.of();
      if (findings.line() >= 1 && findings.line() <= lines.size()) {
        String line = lines.get(findings.line() - 1).trim();
        shadow.write(
            excerpt.add("small"), Sentence.of("check.place", file.path(), findings.line()));
        excerpt
            .addPart("pre", "code")
            .setTextContent(line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH)));
      }
    }
  }

  private void renderWarnings(Verdict verdict) {
    Listing listing = verdict.listing();
    if (listing != null && !listing.warnings().isEmpty()) {
      shadow.write(warnings.add("small"), Sentence.of("check.warned"));
      for (Trouble warning : listing.warnings()) {
        Sentence words = warning.sentence();
        shadow.write(
            warnings.addPart("pre", "code"),
            verdict.files().size() > 1 ? Sentence.of("check.named", warning.file(), words) : words);
      }
    }
  }
}
