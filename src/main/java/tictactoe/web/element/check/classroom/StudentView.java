package tictactoe.web.element.check.classroom;

import org.jspecify.annotations.Nullable;
import tictactoe.internal.Sentence;
import tictactoe.report.Grade;
import tictactoe.report.Summary;
import tictactoe.submissions.Row;
import tictactoe.web.dom.Element;
import tictactoe.web.element.View;
import tictactoe.web.element.check.report.VerdictView;

/** One row of the table, whose name opens the student's report under it. */
final class StudentView {
  private final View view;
  private final Row row;
  private final Element line;
  private final Element name;
  private final Element result;
  private final Element finding;
  private @Nullable Element report;

  StudentView(View view, Element table, Row row) {
    this.view = view;
    this.row = row;
    line = table.addPart("tr", "student");
    Element head = line.add("th").with("scope", "row");
    name = head.add("button").with("type", "button").with("aria-expanded", "false");
    name.setTextContent(row.student());
    name.on("click", () -> setOpen(report == null));
    head.add("small").setTextContent(row.id());
    result = line.add("td").with("data-result", Grade.of(row.verdict()).code());
    finding = line.add("td");
    render();
  }

  void render() {
    view.shadow.write(result, Grade.of(row.verdict()).sentence());
    view.shadow.write(finding, Summary.findingOf(row.verdict()));
    setOpen(report != null);
  }

  private void setOpen(boolean open) {
    if (report != null) {
      report.remove();
    }
    report = open ? newReport() : null;
    name.with("aria-expanded", String.valueOf(open));
  }

  private Element newReport() {
    Element below = Element.create("tr").with("class", "students-report");
    line.after(below);
    Element body = below.add("td").with("colspan", "3").add("div").with("class", "body");
    new VerdictView(view, body).show(row.verdict());
    for (Sentence note : row.notes()) {
      view.shadow.write(body.add("p"), note);
    }
    if (!row.files().isEmpty()) {
      Sentence heading = Sentence.of("report.files");
      Sentence files = Sentence.of("row.file", heading, String.join(", ", row.files()));
      view.shadow.write(body.add("p").with("class", "legend"), files);
    }
    new PassedOverView(view.shadow, body).show(row.passedOver());
    return below;
  }
}
