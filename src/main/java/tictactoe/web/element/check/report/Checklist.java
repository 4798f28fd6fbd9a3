package tictactoe.web.element.check.report;

import org.jspecify.annotations.Nullable;
import tictactoe.check.Verdict;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.Usage;
import tictactoe.check.game.GameFindings;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/** A line for each rule that was tried, for each further function, and for what was not tried. */
final class Checklist {
  private final ShadowTree shadow;
  private final Element element;
  private final Element list;

  Checklist(ShadowTree shadow, Element parent) {
    this.shadow = shadow;
    element = parent.addPart("div", "checks");
    shadow.label(element.add("small"), "check.tried");
    list = element.add("ul");
  }

  void render(@Nullable Verdict verdict) {
    list.empty();
    if (verdict != null) {
      for (Findings findings : verdict.findings()) {
        if (findings instanceof GameFindings game) {
          game.tried().forEach(trial -> add(trial.rule(), trial.held()));
        } else if (findings != verdict.deciding()) {
          addFunction(findings);
        }
      }
      verdict.notes().forEach(this::addNote);
    }
    element.setHidden(list.getFirstChild() == null);
  }

  private void addFunction(Findings findings) {
    Usage usage = findings.usage();
    if (usage == null || findings instanceof NotChecked) {
      addNote(Paragraph.of(findings.advice()));
    } else {
      add(Sentence.of("check.named", usage.function(), findings.headline()), findings.passed());
    }
  }

  private void addNote(Sentence note) {
    shadow.write(list.add("li"), note);
  }

  private void add(Sentence rule, boolean held) {
    Element item = list.add("li").with("data-passed", String.valueOf(held));
    Element spoken = item.add("span").with("class", "spoken");
    shadow.write(spoken, Sentence.of(held ? "check.held" : "check.failed"));
    shadow.write(item.add("span"), rule);
  }
}
