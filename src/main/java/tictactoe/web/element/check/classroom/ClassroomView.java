package tictactoe.web.element.check.classroom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import tictactoe.check.convention.CheckOptions;
import tictactoe.internal.Sentence;
import tictactoe.report.PageNames;
import tictactoe.report.Summary;
import tictactoe.report.Tally;
import tictactoe.report.Wording;
import tictactoe.submissions.HandIn;
import tictactoe.submissions.Marker;
import tictactoe.submissions.PassedOver;
import tictactoe.submissions.Roster;
import tictactoe.submissions.Row;
import tictactoe.web.dom.Element;
import tictactoe.web.dom.io.Blobs;
import tictactoe.web.dom.io.ScriptFolder;
import tictactoe.web.dom.io.Zips;
import tictactoe.web.element.Button;
import tictactoe.web.element.View;
import tictactoe.web.element.check.sandbox.Job;
import tictactoe.web.element.check.sandbox.Toolchains;

/** A class's results: a table that fills as the hand-ins are checked, and ways to save it. */
public final class ClassroomView {
  private final View view;
  private final ZipScript zipScript;
  private final Element panel;
  private final Element tally;
  private final Element unfinished;
  private final Element mistakes;
  private final Element saves;
  private final Element table;
  private final PassedOverView noOnes;
  private final EventListener<Event> askFirst = Event::preventDefault;

  private final List<Row> rows = new ArrayList<>();
  private final List<Summary> summaries = new ArrayList<>();
  private final List<StudentView> students = new ArrayList<>();
  private List<PassedOver> passedOver = List.of();
  private int handIns;
  private int checked;
  private boolean isUnsaved;

  public ClassroomView(View view, Element parent, ScriptFolder folder) {
    this.view = view;
    zipScript = new ZipScript(folder);
    panel = parent.addPart("section", "classroom").with("hidden", "");
    tally = panel.add("p").with("class", "headline tally");
    unfinished = panel.add("p").with("class", "unfinished");
    mistakes = panel.add("ul").with("class", "mistakes");
    saves = panel.add("div").with("class", "controls");
    new Button(view.shadow, saves, "save-gradebook", this::saveGradebook);
    new Button(view.shadow, saves, "save-pages", () -> zipScript.load(this::saveEverything))
        .setPrimary(true);
    Element whole = panel.add("table").with("class", "students");
    Element heads = whole.add("thead").add("tr");
    for (String key : List.of("report.student", "report.result", "report.finding")) {
      view.shadow.label(heads.add("th").with("scope", "col"), key);
    }
    table = whole.add("tbody");
    noOnes = new PassedOverView(view.shadow, panel);
    view.shadow.label(panel.add("p").with("class", "legend"), "classroom.private");
  }

  /** Blocks until all are checked or the job is stopped, which keeps the rows so far. */
  public void mark(Roster roster, CheckOptions options, Job job, Toolchains toolchains) {
    if (isUnsaved && !Window.confirm(view.shadow.say(Sentence.of("classroom.replace")))) {
      return;
    }
    clear();
    handIns = roster.handIns().size();
    passedOver = roster.passedOver();
    render();
    Marker marker = new Marker(roster, each -> toolchains.of(each, job), options, List.of());
    for (HandIn handIn : roster.handIns()) {
      job.report(
          Sentence.of("classroom.checking", checked + 1, handIns, handIn.student()),
          100 * checked / handIns);
      List<Row> found = marker.mark(handIn);
      if (job.isStopped()) {
        return;
      }
      checked++;
      for (Row row : found) {
        add(row);
      }
    }
    view.shadow.announce(new Tally(summaries).passes());
  }

  public boolean hasUnsavedResults() {
    return isUnsaved;
  }

  public void clear() {
    rows.clear();
    summaries.clear();
    students.clear();
    table.empty();
    handIns = 0;
    checked = 0;
    setUnsaved(false);
    render();
  }

  public void render() {
    students.forEach(StudentView::render);
    noOnes.show(passedOver);
    renderTotals();
  }

  private void add(Row row) {
    rows.add(row);
    summaries.add(Summary.of(row, Wording.ENGLISH));
    students.add(new StudentView(view, table, row));
    setUnsaved(true);
    renderTotals();
  }

  private void renderTotals() {
    panel.setHidden(handIns == 0);
    saves.setHidden(rows.isEmpty());
    Tally totals = new Tally(summaries);
    view.shadow.write(tally, rows.isEmpty() ? null : totals.passes());
    view.shadow.write(unfinished, checked < handIns ? soFar() : null);
    mistakes.empty();
    for (List<Summary> group : totals.byMistake()) {
      mistakes.add("li").setTextContent(group.size() + " × " + group.get(0).text("mistake"));
    }
  }

  private Sentence soFar() {
    return Sentence.of("classroom.unfinished", checked, handIns);
  }

  private void saveGradebook() {
    Blobs.save(PageNames.GRADEBOOK, handBack().gradebook());
    setUnsaved(false);
  }

  private void saveEverything(@Nullable Zips zips) {
    if (zips == null) {
      view.shadow.showError(Sentence.of("row.file", "results.zip", Sentence.of("classroom.noZip")));
      return;
    }
    Blobs.save("results.zip", handBack().everything(zips));
    setUnsaved(false);
  }

  private HandBack handBack() {
    Element spoken = panel.closest("[lang]");
    String tag = spoken == null ? "en" : spoken.getAttribute("lang");
    return new HandBack(rows, passedOver, new Wording(tag, view.shadow.language()));
  }

  /** A page that listens for its unloading is kept out of the back button's cache. */
  private void setUnsaved(boolean unsaved) {
    isUnsaved = unsaved;
    if (unsaved) {
      Window.current().addEventListener("beforeunload", askFirst);
    } else {
      Window.current().removeEventListener("beforeunload", askFirst);
    }
  }
}
