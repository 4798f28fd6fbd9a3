package tictactoe.web.element.lesson;

import static tictactoe.app.settings.BoardAttributes.BOARD;
import static tictactoe.app.settings.BoardAttributes.FIRST;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Cue;
import tictactoe.app.lesson.ScanSentences;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Judge;
import tictactoe.core.Line;
import tictactoe.core.Mark;
import tictactoe.core.Verdict;
import tictactoe.internal.Assets;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.teach.Listing;
import tictactoe.teach.Scan;
import tictactoe.web.dom.Element;
import tictactoe.web.element.Host;
import tictactoe.web.element.Stepper;
import tictactoe.web.element.Tag;
import tictactoe.web.element.View;
import tictactoe.web.element.board.BoardView;

/** {@code <tic-tac-toe-scan>}: the search for a winner, a line at a time. */
public final class ScanView extends View {
  private static final Attribute<String> ORDER = Attribute.choice("order", "rows", "diagonals");
  private static final Attribute<Boolean> BLANK_TEST = Attribute.flag("blank-test", true);
  private static final Attribute<@Nullable String> LANGUAGE =
      Attribute.<@Nullable String>of("language", ScanView::language);

  private static final String[] LANGUAGES = {"javascript", "python", "java", "c", "cpp"};
  private static final String[] LANGUAGE_NAMES = {"JavaScript", "Python", "Java", "C", "C++"};

  /** The table shows the eight lines of 3×3 at once, and a larger board's eight at a time. */
  private static final int TABLE_ROWS = 8;

  private final Element panes = shadow.body.addPart("div", "panes");
  private final BoardView boardView = new BoardView(shadow, panes);
  private final Element table = panes.addPart("ol", "lines");
  private final Element explanation = shadow.body.addPart("p", "explanation");
  private final Element status = shadow.body.addPart("p", "status");
  private final Stepper stepper = new Stepper(this, shadow.body, this::explain);
  private final Element code = shadow.body.addPart("pre", "code");
  private final Element switches = shadow.body.addPart("div", "controls switches");
  private final Element blankTest = addSwitch(BLANK_TEST.name(), "true", "false");
  private final Element diagonalsFirst = addSwitch(ORDER.name(), "diagonals", "rows");
  private final Element languageField = switches.add("div");
  private final Element languageMenu = shadow.addField(languageField, "select", "listing");
  private @Nullable String language;
  private Scan scan = new Scan(Board.empty(), false, true);
  private Verdict verdict = Judge.judge(Board.empty());

  /** The tag's public names. */
  public static Tag<ScanView> tag() {
    return new Tag<ScanView>("tic-tac-toe-scan", ScanView::new)
        .style(Assets.fieldsCss())
        .style(Assets.scanCss())
        .boardAttributes(ScanView::board)
        .attribute(ORDER)
        .attribute(LANGUAGE)
        .flag(BLANK_TEST);
  }

  private ScanView(Host<?> host) {
    super(host);
    for (int i = 0; i < LANGUAGES.length; i++) {
      languageMenu.add("option").with("value", LANGUAGES[i]).setTextContent(LANGUAGE_NAMES[i]);
    }
    languageMenu.on("change", () -> host.element.with(LANGUAGE.name(), languageMenu.getValue()));
  }

  private Element addSwitch(String attribute, String on, String off) {
    Element box = shadow.addField(switches, "input", attribute).with("type", "checkbox");
    box.on("change", () -> host.element.with(attribute, box.isChecked() ? on : off));
    return box;
  }

  @Override
  protected void configure(Settings settings, boolean boardWasSet) {
    Board board = BOARD.in(settings);
    verdict = Judge.judge(board, FIRST.in(settings));
    blankTest.setChecked(BLANK_TEST.in(settings));
    diagonalsFirst.setChecked(ORDER.in(settings).equals("diagonals"));
    scan = new Scan(board, diagonalsFirst.isChecked(), blankTest.isChecked());
    String newLanguage = LANGUAGE.in(settings);
    // The reader who changes language midway sees the same step in the other listing.
    boolean keepsStep = !boardWasSet && !Objects.equals(newLanguage, language);
    stepper.start(scan.stepCount(), keepsStep ? Math.min(stepper.step(), scan.stepCount()) : 0);
    language = newLanguage;
    languageField.setHidden(language == null || !Listing.existsFor(board.rules()));
    languageMenu.setValue(language == null ? "" : language);
  }

  @Override
  protected void render() {
    Line line = scan.line(stepper.step());
    List<Line> struck = new ArrayList<>();
    if (line != null && stepper.isDone() && !BoardSentences.bothHaveALine(board(), verdict)) {
      struck.add(line);
    }
    boardView.show(board(), struck, cell -> isLit(line, cell) ? Cue.of("lit") : null);
    renderTable();
    renderCode();
    shadow.write(explanation, explain());
    shadow.write(status, stepper.isDone() ? ScanSentences.outcome(scan, verdict) : null);
    stepper.render();
  }

  /** A line's cells, or at the tie check the blanks that it finds. */
  private boolean isLit(@Nullable Line line, int cell) {
    return line == null ? stepper.isDone() && board().at(cell) == Mark.BLANK : line.contains(cell);
  }

  private void renderTable() {
    int count = scan.lines().size();
    int start = Math.max(0, Math.min(stepper.step(), count) - 1) / TABLE_ROWS * TABLE_ROWS;
    table.with("start", String.valueOf(start + 1)).empty();
    for (int i = start; i < Math.min(start + TABLE_ROWS, count); i++) {
      Line line = scan.lines().get(i);
      Element row = table.add("li").with("aria-current", i + 1 == stepper.step() ? "step" : null);
      row.add("span").setTextContent(ScanSentences.cells(line));
      row.add("b").setTextContent(i < stepper.step() ? ScanSentences.marks(board(), line) : "");
    }
  }

  private void renderCode() {
    int step = stepper.step();
    code.empty();
    for (Listing.CodeLine line : Listing.of(scan, language)) {
      boolean isRunning = step > 0 && line.finds(scan.finding(step));
      code.add("code").with("aria-current", isRunning ? "step" : null).setTextContent(line.code());
    }
  }

  private Sentence explain() {
    return ScanSentences.explain(scan, stepper.step());
  }

  private Board board() {
    return scan.board();
  }

  private static @Nullable String language(Settings settings) {
    String name = LANGUAGE.name();
    return settings.text(name) == null ? null : settings.choice(name, LANGUAGES);
  }
}
