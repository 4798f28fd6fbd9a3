package tictactoe.web.element.check.classroom;

import java.util.List;
import tictactoe.internal.Sentence;
import tictactoe.submissions.PassedOver;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;

/** The files that are in no program, each with the reason. */
final class PassedOverView {
  private final ShadowTree shadow;
  private final Element details;
  private final Element summary;
  private final Element list;

  PassedOverView(ShadowTree shadow, Element parent) {
    this.shadow = shadow;
    details = parent.add("details").with("class", "passed-over");
    summary = details.add("summary");
    list = details.add("ul");
  }

  void show(List<PassedOver> files) {
    details.setHidden(files.isEmpty());
    summary.setTextContent(
        shadow.say(Sentence.of("report.passedOver")) + " (" + files.size() + ")");
    list.empty();
    for (PassedOver file : files) {
      shadow.write(list.add("li"), file.sentence());
    }
  }
}
