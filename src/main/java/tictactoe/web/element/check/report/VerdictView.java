package tictactoe.web.element.check.report;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.Verdict;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.Usage;
import tictactoe.internal.Sentence;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.View;

/**
 * One program's report: the finding that decides, a list of what held, and a second fault if there
 * is one. Where nothing was checked, it says only why.
 */
public final class VerdictView {
  private final ShadowTree shadow;
  private final Element element;
  private final Element oldNotice;
  private final Element status;
  private final Element error;
  private final FindingsView deciding;
  private final Excerpts excerpts;
  private final Checklist checklist;
  private final Element further;
  private final Element furtherHeadline;
  private final FindingsView furtherFindings;
  private @Nullable Verdict verdict;
  private List<SourceFile> sources = List.of();
  private @Nullable Sentence words;
  private @Nullable Sentence refusal;

  /** The parent is the report's alone. */
  public VerdictView(View view, Element parent) {
    shadow = view.shadow;
    element = parent;
    oldNotice = parent.addPart("p", "stale").with("role", "status");
    status = parent.addPart("p", "status headline");
    error = Element.create("p").with("part", "error").with("class", "error");
    deciding = new FindingsView(view, parent);
    excerpts = new Excerpts(shadow, parent);
    checklist = new Checklist(shadow, parent);
    further = parent.add("div").with("class", "body further");
    furtherHeadline = further.add("p").with("class", "status").with("data-passed", "false");
    furtherFindings = new FindingsView(view, further);
    showStatus(null);
  }

  /** All that a screen reader is told of a verdict. */
  public static Sentence spoken(Verdict verdict) {
    Findings findings = verdict.deciding();
    if (verdict.checked().isEmpty()) {
      List<Sentence> all = new ArrayList<>(findings.advice());
      all.addAll(verdict.notes());
      return Paragraph.of(all);
    }
    return findings.advice().isEmpty()
        ? verdict.headline()
        : Sentence.of("both", verdict.headline(), Paragraph.of(findings.advice()));
  }

  public void show(Verdict found) {
    show(found, List.of());
  }

  /** The same, and quotes the line at fault if it is in one of these files. */
  public void show(Verdict found, List<SourceFile> files) {
    boolean wasChecked = !found.checked().isEmpty();
    sources = files;
    set(found, wasChecked ? found.headline() : null, wasChecked ? null : spoken(found));
  }

  /** Shows only a few words, or with null nothing. */
  public void showStatus(@Nullable Sentence newWords) {
    set(null, newWords, null);
  }

  /** Shows only why there is no report. */
  public void showRefusal(Sentence cause) {
    set(null, null, cause);
  }

  /** Says whether the code has changed since the report was made. */
  public void setOld(boolean old) {
    boolean shown = old && checkedVerdict() != null;
    shadow.write(oldNotice, shown ? Sentence.of("check.old") : null);
    element.with("data-old", shown ? "" : null);
  }

  public void render() {
    Verdict checked = checkedVerdict();
    boolean isMarked = checked != null && !(checked.deciding() instanceof NotChecked);
    shadow.write(status, words);
    status.with(
        "data-passed",
        checked != null && isMarked ? String.valueOf(checked.deciding().passed()) : null);
    shadow.write(error, refusal);
    deciding.render();
    excerpts.render(verdict, sources);
    checklist.render(checked);
    renderSecondFault();
  }

  private void set(@Nullable Verdict found, @Nullable Sentence newWords, @Nullable Sentence cause) {
    verdict = found;
    words = newWords;
    refusal = cause;
    element.setHidden(words == null && refusal == null);
    // The part's name is also that of the element's own error, so it is there only when in use.
    if (refusal == null) {
      error.remove();
    } else {
      status.after(error);
    }
    Verdict checked = checkedVerdict();
    deciding.show(checked == null ? null : checked.deciding());
    furtherFindings.show(secondFault());
    setOld(false);
    render();
  }

  private void renderSecondFault() {
    Findings second = secondFault();
    Usage usage = second == null ? null : second.usage();
    further.setHidden(second == null);
    if (second != null && usage != null) {
      shadow.write(
          furtherHeadline, Sentence.of("check.named", usage.function(), second.headline()));
    }
    furtherFindings.render();
  }

  private @Nullable Verdict checkedVerdict() {
    return verdict == null || verdict.checked().isEmpty() ? null : verdict;
  }

  /** A function that fails, besides whatever decides. */
  private @Nullable Findings secondFault() {
    for (Findings findings : verdict == null ? List.<Findings>of() : verdict.findings()) {
      boolean isFault = !findings.passed() && findings.usage() != null;
      if (isFault && verdict != null && findings != verdict.deciding()) {
        return findings;
      }
    }
    return null;
  }
}
