package tictactoe.submissions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import tictactoe.check.Checks;
import tictactoe.check.Verdict;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.findings.NotChecked;
import tictactoe.internal.Sentence;
import tictactoe.submissions.Links.Node;

/** Finds the game in a hand-in, checks it, and makes its row. */
public final class Marker {
  private static final String NO_SOURCE = "no-source";
  private static final String CHECK_FAILED = "check-failed";

  /** How many of one student's programs are tried, in search of a game. */
  private static final int MAX_TRIES = 8;

  private record Checked(List<Node> program, Verdict verdict) {}

  private final Roster roster;
  private final Function<Language, Toolchain> toolchains;
  private final CheckOptions options;
  private final List<Upload> supplied;

  /** Takes the course's own files, which lie beside every program and are never marked. */
  public Marker(
      Roster roster,
      Function<Language, Toolchain> toolchains,
      CheckOptions options,
      List<Upload> supplied) {
    this.roster = roster;
    this.toolchains = toolchains;
    this.options = options;
    this.supplied = supplied;
  }

  /** The one that is likeliest to be the student's game comes first. There may be none. */
  public List<Program> programsOf(HandIn handIn) {
    Contents contents = new Contents(handIn, supplied, toolchains);
    List<Program> programs = new ArrayList<>();
    for (List<Node> program : contents.programs(roster::isCommon)) {
      programs.add(contents.programOf(program));
    }
    return programs;
  }

  /**
   * One row, unless a folder that may be several students' holds several games. Whatever goes wrong
   * is in the row, so that the rest of the class goes on.
   */
  public List<Row> mark(HandIn handIn) {
    try {
      return rowsOf(handIn, new Contents(handIn, supplied, toolchains));
    } catch (RuntimeException | StackOverflowError e) {
      List<PassedOver> all = new ArrayList<>();
      handIn.files().forEach(file -> all.add(file.passOver(Sentence.of("skipped.unused"))));
      return List.of(withoutProgram(handIn, failed(e), all));
    }
  }

  private List<Row> rowsOf(HandIn handIn, Contents contents) {
    List<List<Node>> programs = contents.programs(roster::isCommon);
    if (programs.isEmpty()) {
      List<PassedOver> all = contents.allBut(List.of());
      return List.of(withoutProgram(handIn, whyNone(contents, all), all));
    }
    boolean isOneStudents = handIn.kind() != HandIn.Kind.FOLDER || contents.isOneWebProject();
    List<Checked> tried = new ArrayList<>();
    List<Checked> games = new ArrayList<>();
    for (List<Node> program : programs) {
      Checked checked = new Checked(program, check(contents, program));
      tried.add(checked);
      if (!checked.verdict().isNoGame()) {
        games.add(checked);
      }
      if (isOneStudents && (isSettledBy(games) || tried.size() == MAX_TRIES)) {
        break;
      }
    }
    if (!isOneStudents && games.size() > 1) {
      return rowForEach(handIn, contents, tried);
    }
    Checked likeliest = games.isEmpty() ? tried.get(0) : games.get(0);
    Checked marked = isSettledBy(games) ? games.get(games.size() - 1) : likeliest;
    List<Sentence> notes = notesOn(marked);
    if (programs.size() > 1) {
      List<String> others = new ArrayList<>();
      programs.forEach(program -> others.add(contents.pathOf(program.get(0))));
      String main = contents.pathOf(marked.program().get(0));
      others.remove(main);
      notes.add(Sentence.of("row.marked", main, String.join(", ", others)));
    }
    List<PassedOver> rest = contents.allBut(List.of(marked.program()));
    return List.of(row(handIn, contents, marked, notes, rest, false));
  }

  /** Where the first game needs what the checker lacks, one that can be played takes its place. */
  private static boolean isSettledBy(List<Checked> games) {
    return !games.isEmpty()
        && (!NotChecked.UNSUPPORTED.equals(games.get(0).verdict().mistake())
            || games.get(games.size() - 1).verdict().game() != null);
  }

  /** The folder's other files are listed once, with the first. */
  private static List<Row> rowForEach(HandIn folder, Contents contents, List<Checked> all) {
    List<List<Node>> programs = new ArrayList<>();
    all.forEach(checked -> programs.add(checked.program()));
    all.sort(Comparator.comparing(checked -> contents.pathOf(checked.program().get(0))));
    List<Row> rows = new ArrayList<>();
    for (Checked checked : all) {
      String main = contents.pathOf(checked.program().get(0));
      String student = Paths.join(folder.student(), Paths.withoutExtension(main));
      HandIn own =
          new HandIn(Paths.join(folder.path(), main), student, "", folder.kind(), List.of());
      List<PassedOver> rest = rows.isEmpty() ? contents.allBut(programs) : List.of();
      rows.add(row(own, contents, checked, notesOn(checked), rest, true));
    }
    return rows;
  }

  private Verdict check(Contents contents, List<Node> nodes) {
    for (Node node : nodes) {
      if (node.problem != null && node.language() != null && !node.isIgnorable) {
        Sentence reason = Sentence.of("row.file", contents.pathOf(node), node.problem);
        return notChecked(NotChecked.DID_NOT_LOAD, reason);
      }
    }
    Program program = contents.programOf(nodes);
    try {
      return Checks.run(toolchains.apply(program.language()), program, options);
    } catch (RuntimeException | StackOverflowError e) {
      return failed(e);
    }
  }

  private static Verdict whyNone(Contents contents, List<PassedOver> all) {
    if (contents.hasTooManyFiles()) {
      return notChecked(NotChecked.DID_NOT_LOAD, Contents.tooManyFiles());
    }
    List<Sentence> advice = new ArrayList<>(List.of(Sentence.of("row.noSource")));
    for (PassedOver file : all) {
      if (all.size() == 1 || Archives.isArchive(file.path())) {
        advice.add(file.sentence());
      }
    }
    return notChecked(NO_SOURCE, advice.toArray(new Sentence[0]));
  }

  private static Verdict failed(Throwable cause) {
    return notChecked(CHECK_FAILED, Sentence.of("row.failed", cause));
  }

  private static Verdict notChecked(String cause, Sentence... advice) {
    return Verdict.of(NotChecked.because(cause, advice), List.of());
  }

  private static List<Sentence> notesOn(Checked checked) {
    List<Sentence> notes = new ArrayList<>();
    boolean didNotLoad = NotChecked.DID_NOT_LOAD.equals(checked.verdict().mistake());
    for (Node node : checked.program()) {
      if (didNotLoad && node.language() != null && node.file.text().contains("\ufffd")) {
        notes.add(Sentence.of("row.notUtf8", node.upload.path()));
      }
      if (checked.verdict().deciding().line() > 0 && SourceReader.isNotebook(node.upload.path())) {
        notes.add(Sentence.of("row.notebookLines"));
      }
    }
    return notes;
  }

  private static Row row(
      HandIn handIn,
      Contents contents,
      Checked checked,
      List<Sentence> notes,
      List<PassedOver> rest,
      boolean sharesItsFolder) {
    List<String> files = new ArrayList<>();
    checked.program().forEach(node -> files.add(contents.pathOf(node)));
    Language language = checked.program().get(0).language();
    return new Row(
        handIn.path(),
        handIn.student(),
        handIn.id(),
        language,
        checked.verdict(),
        files,
        notes,
        rest,
        sharesItsFolder);
  }

  private static Row withoutProgram(HandIn handIn, Verdict verdict, List<PassedOver> all) {
    return new Row(
        handIn.path(),
        handIn.student(),
        handIn.id(),
        null,
        verdict,
        List.of(),
        List.of(),
        all,
        false);
  }
}
