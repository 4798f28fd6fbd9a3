package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import tictactoe.submissions.PassedOver;

/** The teacher's page: the commonest mistakes, and a link to each student's page. */
public final class ClassPage {
  private final Wording wording;
  private final Html html;

  private ClassPage(Wording wording) {
    this.wording = wording;
    this.html = new Html(wording, wording.say("report.title"));
  }

  /** Takes the name of each row's page, and the files that are no one's. */
  public static String of(
      List<Summary> rows, List<String> pages, List<PassedOver> passedOver, Wording wording) {
    ClassPage page = new ClassPage(wording);
    Tally tally = new Tally(rows);
    page.html.add("p", wording.say(tally.passes()), "class", "lead");
    page.addCauses("report.commonest", tally, "fail");
    page.addCauses("report.whyNotChecked", tally, "not-checked");
    page.addTable(rows, pages);
    List<String> files = new ArrayList<>();
    passedOver.forEach(file -> files.add(wording.say(file.sentence())));
    page.html.addList("h2", wording.say("report.passedOver"), files, "files");
    return page.html.finish();
  }

  private void addCauses(String heading, Tally tally, String result) {
    List<List<Summary>> groups = tally.byMistake();
    groups.removeIf(group -> !group.get(0).text("result").equals(result));
    if (groups.isEmpty()) {
      return;
    }
    html.add("h2", wording.say(heading)).open("ul", "class", "causes");
    for (List<Summary> group : groups) {
      html.open("li").add("b", String.valueOf(group.size())).open("div");
      html.add("code", group.get(0).text("mistake"));
      html.add("p", wording.say("report.forExample", group.get(0).finding()));
      html.close("div").close("li");
    }
    html.close("ul");
  }

  private void addTable(List<Summary> rows, List<String> pages) {
    html.add("h2", wording.say("report.students")).open("table").open("thead").open("tr");
    for (String key : List.of("report.student", "report.result", "report.finding")) {
      html.add("th", wording.say(key), "scope", "col");
    }
    html.close("tr").close("thead").open("tbody");
    for (int i = 0; i < rows.size(); i++) {
      Summary row = rows.get(i);
      html.open("tr")
          .open("th", "scope", "row")
          .add("a", row.text("student"), "href", pages.get(i));
      html.add("small", row.text("id")).close("th");
      html.add("td", wording.say(row.grade().sentence()), "class", row.grade().code());
      html.add("td", row.finding()).close("tr");
    }
    html.close("tbody").close("table");
  }
}
