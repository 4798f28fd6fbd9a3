package tictactoe.web.element.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.app.settings.Settings;
import tictactoe.check.convention.BoardShape;
import tictactoe.check.convention.CellValues;
import tictactoe.check.convention.Convention;
import tictactoe.check.convention.Question;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.Usage;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Button;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.View;

/**
 * Says how the function was called. With {@code fit}, the reader may change that: each change
 * stands in for an attribute that the page has not given, and the code is checked again.
 */
final class ConventionView {
  private static final List<String> PLAYERS = List.of("\"X\",\"O\"", "\"x\",\"o\"", "1,2", "1,-1");
  private static final List<String> BLANKS = Text.split("\" \"|\"\"|0|\"-\"|\"_\"|\".\"", '|');

  private final Map<String, String> changes = new HashMap<>();
  private final ShadowTree shadow;
  private final Settings attributes;
  private final Runnable checkAgain;
  private final Element element;
  private final Element sentence;
  private final Menu function;
  private final Button tryOther;
  private final Element details;
  private final Menu shape;
  private final Menu players;
  private final Menu blank;
  private final Menu asks;
  private final Menu ties;
  private final Menu plays;
  private final Menu first;
  private final Button refit;
  private String functionName = "";
  private String nothing = "null";
  private CellValues marks = CellValues.USUAL;
  private @Nullable Convention passesUnder;

  ConventionView(View view, Element parent, Runnable checkAgain) {
    this.checkAgain = checkAgain;
    shadow = view.shadow;
    attributes = view.host.settings;
    element = parent.add("div").with("class", "body usage");
    tryOther = new Button(shadow, element, "try-convention", this::adoptPassingConvention);
    sentence = element.addPart("p", "convention");
    function = menu(element, "function");
    details = element.addPart("details", "adjust");
    shadow.label(details.add("summary"), "check.adjust");
    Element menus = details.add("div").with("class", "choices");
    shape = menu(menus, "shape");
    players =
        new Menu(shadow, menus, "marks", pair -> changeMarks(pair, Json.write(marks.blank())));
    blank = new Menu(shadow, menus, "blank", value -> changeMarks(pair(), value));
    asks = menu(menus, "asks");
    ties = menu(menus, "ties");
    plays = menu(menus, "plays");
    first = menu(menus, "first");
    refit = new Button(shadow, details, "refit", this::refit);
    element.setHidden(true);
  }

  /** The element's attributes, and the reader's changes. */
  Settings settings() {
    return new Settings(name -> changes.getOrDefault(name, attributes.text(name)));
  }

  /** Drops the reader's changes, and says whether there were any. */
  boolean forgetChanges() {
    boolean any = !changes.isEmpty();
    changes.clear();
    return any;
  }

  /** Shows how the function was called, if one was. Answers from a file cannot be asked again. */
  void render(@Nullable Findings findings, Language language, boolean canAskAgain) {
    Usage usage = findings == null ? null : findings.usage();
    element.setHidden(usage == null);
    if (usage == null) {
      return;
    }
    boolean fits = attributes.flag("fit", false);
    passesUnder =
        findings instanceof WinnerFindings winner
            ? winner.passesUnder()
            : findings instanceof PlayerFindings player ? player.suggestion() : null;
    nothing = language == Language.PYTHON ? "None" : "null";
    sentence.setTextContent(shadow.say(usage.howCalled()).replace(" null ", " " + nothing + " "));
    tryOther.element.setHidden(!fits || !canAskAgain || passesUnder == null || breaksAGivenPart());
    details.setHidden(!fits || !canAskAgain);
    refit.setEnabled(!changes.isEmpty());
    function.reset(!usage.otherFunctions().isEmpty() && isOpen("function"));
    functionName = usage.function();
    function.select(functionName);
    for (String name : usage.otherFunctions()) {
      function.add(name, name);
    }
    renderBoardMenus(usage.convention());
    renderTaskMenus(usage.convention(), findings instanceof PlayerFindings);
  }

  private void renderBoardMenus(Convention convention) {
    marks = convention.marks();
    shape.reset(isOpen("shape"));
    for (BoardShape each : BoardShape.values()) {
      shape.add(each.code(), Sentence.of("check.shape-" + each.code()));
    }
    shape.select(convention.shape().code());
    players.reset(isOpen("marks")).addAll(PLAYERS);
    players.select(pair(), marks.x().shown() + "," + marks.o().shown());
    blank.reset(isOpen("marks")).addAll(BLANKS).add("null", nothing);
    for (Value numbered : CellValues.NUMBERED) {
      CellValues example = marks.withBlank(numbered);
      String start = example.blankAt(0).shown() + ", " + example.blankAt(1).shown();
      blank.add(Json.write(numbered), start + " … " + example.blankAt(8).shown());
    }
    blank.select(Json.write(marks.blank()), marks.blank().shown());
  }

  private void renderTaskMenus(Convention convention, boolean isPlayer) {
    Question question = convention.asks();
    asks.reset(!isPlayer && isOpen("asks"));
    for (Question each : Question.values()) {
      asks.add(each.code(), Sentence.of("check.asks-" + each.code()));
    }
    asks.select(question == null ? "winner" : question.code());
    ties.reset(!isPlayer && isOpen("ties"))
        .add("true", Sentence.of("check.ties-true"))
        .add("false", Sentence.of("check.ties-false"))
        .select(String.valueOf(convention.ties()));
    renderSeatMenu(plays, "plays", isPlayer);
    renderSeatMenu(first, "first", isPlayer);
  }

  private void renderSeatMenu(Menu menu, String name, boolean isPlayer) {
    menu.reset(isPlayer && isOpen(name)).add("", Sentence.of("check.anySeat"));
    menu.addAll(List.of("X", "O")).select(changes.getOrDefault(name, ""));
  }

  private Menu menu(Element parent, String name) {
    return new Menu(shadow, parent, name, value -> change(name, value));
  }

  private boolean isOpen(String name) {
    return attributes.text(name) == null;
  }

  private boolean breaksAGivenPart() {
    return !isOpen("shape") || !isOpen("marks") || !isOpen("asks") || !isOpen("ties");
  }

  private String pair() {
    return Json.write(marks.x()) + "," + Json.write(marks.o());
  }

  private void changeMarks(String pair, String newBlank) {
    change("marks", "[" + pair + "," + newBlank + "]");
  }

  private void change(String name, String value) {
    if (name.equals("function")) {
      changes.clear(); // They were meant for the other function.
    } else if (isOpen("function")) {
      changes.put("function", functionName);
    }
    if (value.isEmpty()) {
      changes.remove(name);
    } else {
      changes.put(name, value);
    }
    checkAgain.run();
  }

  private void adoptPassingConvention() {
    if (passesUnder != null) {
      Question question = passesUnder.asks();
      changes.put("shape", passesUnder.shape().code());
      if (question != null) {
        changes.put("asks", question.code());
        changes.put("ties", String.valueOf(passesUnder.ties()));
      }
      change("marks", Json.write(passesUnder.marks().toValue()));
    }
  }

  private void refit() {
    changes.clear();
    checkAgain.run();
  }
}
