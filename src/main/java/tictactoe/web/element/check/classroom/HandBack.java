package tictactoe.web.element.check.classroom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.file.Blob;
import tictactoe.report.ClassPage;
import tictactoe.report.Csv;
import tictactoe.report.PageNames;
import tictactoe.report.StudentPage;
import tictactoe.report.Summary;
import tictactoe.report.Wording;
import tictactoe.submissions.PassedOver;
import tictactoe.submissions.Row;
import tictactoe.web.dom.JsArrays;
import tictactoe.web.dom.io.Blobs;
import tictactoe.web.dom.io.Zips;

/** The files that the command's {@code --report} writes, to save from a page. */
record HandBack(List<Row> rows, List<PassedOver> passedOver, Wording wording) {
  List<Summary> summaries() {
    List<Summary> summaries = new ArrayList<>();
    rows.forEach(row -> summaries.add(Summary.of(row, wording)));
    return summaries;
  }

  Blob gradebook() {
    return Blobs.of(Csv.gradebook(summaries()));
  }

  Blob everything(Zips zips) {
    PageNames pageNames = new PageNames(name -> true);
    List<String> names = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (Row row : rows) {
      names.add(pageNames.next(row.student(), row.id()));
      texts.add(StudentPage.of(row, wording));
    }
    List<Summary> summaries = summaries();
    texts.add(ClassPage.of(summaries, names, passedOver, wording));
    names.add(PageNames.INDEX);
    texts.add(Csv.gradebook(summaries));
    names.add(PageNames.GRADEBOOK);
    return zips.pack(JsArrays.ofTexts(names), JsArrays.ofTexts(texts));
  }
}
