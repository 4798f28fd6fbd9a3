package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.Usage;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.game.GameFault;
import tictactoe.check.game.GameFindings;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.figure.Figure;
import tictactoe.notation.internal.figure.Outcomes;
import tictactoe.notation.internal.figure.Picture;
import tictactoe.submissions.Row;

/** The page that one student gets back. It names no one else, and links to nothing. */
public final class StudentPage {
  /** Only the end of what a program printed is shown. */
  private static final int MAX_PRINTED = 1_500;

  private final Wording wording;
  private final Html html;

  private StudentPage(Row row, Wording wording) {
    this.wording = wording;
    this.html = new Html(wording, wording.say("report.studentTitle", row.student()));
  }

  public static String of(Row row, Wording wording) {
    StudentPage page = new StudentPage(row, wording);
    Grade grade = Grade.of(row.verdict());
    page.html.add("p", wording.say(grade.sentence()), "class", "lead " + grade.code());
    row.verdict().findings().forEach(page::addFindings);
    row.verdict().notes().forEach(page::addParagraph);
    page.addFiles(row);
    return page.html.finish();
  }

  private void addFindings(Findings findings) {
    Usage usage = findings.usage();
    Sentence headline =
        usage == null
            ? findings.headline()
            : Sentence.of("check.named", usage.function() + "()", findings.headline());
    html.add("h2", wording.say(headline));
    findings.advice().forEach(this::addParagraph);
    if (findings instanceof GameFindings game) {
      addPlay(game);
      return;
    }
    if (findings instanceof WinnerFindings winner && !winner.failures().isEmpty()) {
      addBoards(List.of(picture(winner.failures().get(0).board(), winner.cells())));
    } else if (findings instanceof PlayerFindings player && player.game() != null) {
      addGame(player.game(), List.of());
    }
    findings.details().forEach(this::addParagraph);
  }

  private void addPlay(GameFindings game) {
    GameFault fault = game.fault();
    if (fault != null) {
      addGame(fault.proof().game(), fault.cells());
      if (!fault.proof().moves().isEmpty()) {
        html.add("p", wording.say(fault.proof().howToSee()), "class", "moves");
      }
      addPrinted(String.join("", fault.proof().printed()));
    }
    List<String> held = new ArrayList<>();
    for (GameFindings.Trial trial : game.tried()) {
      if (trial.held()) {
        held.add(wording.say(trial.rule()));
      }
    }
    html.addList("h3", wording.say("report.held"), held, "held");
  }

  /** A picture after each move, with that move lit, or in the last these cells. */
  private void addGame(Game game, List<Integer> lit) {
    List<String> pictures = new ArrayList<>();
    int[] moves = game.moves();
    for (int count = 1; count <= moves.length; count++) {
      boolean showsFault = count == moves.length && !lit.isEmpty();
      pictures.add(picture(game.at(count).board(), showsFault ? lit : List.of(moves[count - 1])));
    }
    addBoards(pictures);
  }

  private void addBoards(List<String> pictures) {
    if (!pictures.isEmpty()) {
      html.open("ol", "class", "boards", "lang", "en");
      pictures.forEach(svg -> html.open("li").addSvg(svg).close("li"));
      html.close("ol");
    }
  }

  private void addPrinted(String all) {
    int cut = all.length() > MAX_PRINTED ? all.length() - MAX_PRINTED : 0;
    String end = cut == 0 ? all : "…" + all.substring(Math.max(cut, all.indexOf('\n', cut)));
    if (!end.trim().isEmpty()) {
      html.add("h3", wording.say("report.printed")).add("pre", end.replace('\f', '\n'));
    }
  }

  private void addFiles(Row row) {
    html.addList("h2", wording.say("report.files"), row.files(), "files");
    row.notes().forEach(this::addParagraph);
    List<String> passedOver = new ArrayList<>();
    row.passedOver().forEach(file -> passedOver.add(wording.say(file.sentence())));
    if (!row.sharesItsFolder()) {
      html.addList("h2", wording.say("report.passedOver"), passedOver, "files");
    }
  }

  private void addParagraph(Sentence sentence) {
    html.add("p", wording.say(sentence));
  }

  private static String picture(Board board, List<Integer> lit) {
    Figure figure = new Figure(null, Map.of(), lit, List.of(), List.of(), "", true);
    return Picture.of(board, null, figure, Outcomes.NONE);
  }
}
