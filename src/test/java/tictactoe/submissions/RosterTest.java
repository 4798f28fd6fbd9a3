package tictactoe.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.SourceFile;

/** Whose each file is. A file is written as its path, then {@code =} and its toy source. */
class RosterTest {
  private final ToyToolchain toy = new ToyToolchain();
  private final Roster roster = new Roster(language -> toy);
  private List<Upload> supplied = List.of();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Ada Byron_123_assignsubmission_file_/game.py|Ada Byron|123|game.py",
        "Ada Byron_123_assignsubmission_file/lib/game.py|Ada Byron|123|lib/game.py",
        "Ada Byron_7_assignsubmission_file_my_game.py|Ada Byron|7|my_game.py",
        "Group 2-Zoë Ng_45_assignsubmission_file_/a-1.py|Group 2-Zoë Ng|45|a-1.py",
        "Default group_assignsubmission_file/game.py|Default group|''|game.py",
        "byronada_123_456_Main-1.java|byronada|123|Main.java",
        "byronada_LATE_123_456_my_game_2.py|byronada|123|my_game_2.py",
        "de_la_cruz_123_456_game.py|de_la_cruz|123|game.py",
        "LATE_anon_x7Yk2_456_game.py|anon|x7Yk2|game.py",
        "byronada_123_456_work.zip/work/game.py|byronada|123|work.zip/work/game.py",
        "lab_3_1_game.py|lab_3_1_game|''|lab_3_1_game.py",
        "game_2024_10_05.py|game_2024_10_05|''|game_2024_10_05.py"
      })
  void aCourseSitesNameGivesTheStudent(String path, String student, String id, String file) {
    Row row = rowsOf(path + "=game").get(0);
    assertThat(List.of(row.student(), row.id(), row.files().get(0)))
        .containsExactly(student, id, file);
  }

  @Test
  void aStudentsFilesGetOneRowUnderTheirRealNames() {
    assertThat(
            programsOf(
                "ada_101_901_main-2.py=starts needs:rules.py",
                "ada_101_902_rules-1.py=game",
                "bob_102_903_index.html=<script> starts needs:level-1.js",
                "bob_102_904_level-1.js=game",
                "cy_103_905_a.py=game",
                "cy_103_906_a-1.py=",
                "di_104_text.html=<script>"))
        .containsExactly("ada: main.py rules.py", "bob: index.html level-1.js", "cy: a.py", "di:");
  }

  @Test
  void twoStudentsOfOneNameStayApart() {
    assertThat(
            programsOf(
                "Li_1_assignsubmission_file_/a.py=game",
                "Li_1_assignsubmission_onlinetext_/onlinetext.html=<script>",
                "Li_2_assignsubmission_file_/b.py=game"))
        .containsExactly("Li: a.py", "Li: b.py");
  }

  @Test
  void aLooseProgramThatStandsByItselfKeepsItsRow() {
    assertThat(
            programsOf(
                "ada.py=starts needs:bob.py needs:rules.py",
                "bob.py=starts game",
                "rules.py=game",
                "cy.html=<script> starts needs:cy.js",
                "cy.js=starts game"))
        .containsExactly("ada: ada.py bob.py rules.py", "bob: bob.py", "cy: cy.html cy.js");
  }

  @Test
  void whatCannotBeCheckedStillGetsARowAndTheTeachersFilesDoNot() {
    List<Row> rows =
        rowsOf("a.py=game", "b.docx=", "c.rar=", "d/essay.pdf=", "README.md=", "x.csv=");
    assertThat(rows.stream().map(row -> row.student() + " " + row.verdict().mistake()))
        .containsExactly("a a-game", "b no-source", "c no-source", "d no-source");
    assertThat(roster.passedOver().stream().map(PassedOver::path))
        .containsExactly("class/README.md", "class/x.csv");
    assertThat(toy.opened.get(0).supplied()).isEmpty();
  }

  @Test
  void aFolderOfStudentsFoldersIsNotOneStudent() {
    assertThat(
            programsOf(
                "year/9b/ada/main.py=starts game",
                "year/9b/bob/main.py=starts",
                "cy/model/Board.java=game",
                "cy/view/Main.java=starts needs:model/Board.java",
                "di/src/game.py=game",
                "di/tools/plot.py=starts"))
        .containsExactly(
            "cy: view/Main.java model/Board.java",
            "di: src/game.py",
            "ada: main.py",
            "bob: main.py");
  }

  @Test
  void aProjectsFoldersAreNotStudents() {
    assertThat(
            programsOf(
                "index.html=<script> starts needs:js/app.js", "js/app.js=game", "docs/notes.md="))
        .containsExactly("class: index.html js/app.js");
  }

  @Test
  void eachGameInAPlainFolderGetsARow() {
    assertThat(programsOf("9b/ada.py=starts game", "9b/bob.py=starts game", "9b/cy.py=starts"))
        .containsExactly("9b/ada: ada.py", "9b/bob: bob.py", "9b/cy: cy.py");
  }

  @Test
  void ofOneStudentsGamesTheirOwnIsMarkedAndNamed() {
    String long1 = "starts game and a great deal more";
    List<Row> rows =
        rowsOf(
            "ada_101_901_example.py=" + long1,
            "ada_101_902_mine.py=starts game",
            "bob_102_903_lesson.py=" + long1,
            "bob_102_904_b.py=starts game",
            "cy_103_905_lesson.py=" + long1,
            "cy_103_906_hello.py=starts and no more than a greeting");
    assertThat(rows.stream().map(row -> row.files().get(0)))
        .containsExactly("mine.py", "b.py", "lesson.py");
    assertThat(rows.get(0).notes().get(0).toString())
        .contains("mine.py was marked, and not example.py");
  }

  @Test
  void aPageComesBeforeAScriptThatItDoesNotLoad() {
    assertThat(
            programsOf(
                "ada_101_901_index.html=<script> starts needs:app.js",
                "ada_101_902_app.js=game",
                "ada_101_903_tic-tac-toe.js=starts game"))
        .containsExactly("ada: index.html app.js");
  }

  @Test
  void aFileThatBreaksTheParserCostsNoOneTheirRow() {
    assertThat(programsOf("ada.py=overflows", "bob.py=game"))
        .containsExactly("ada: ada.py", "bob: bob.py");
  }

  @Test
  void aFileThatOnlyUsesTheProgramIsNoPartOfIt() {
    Row row =
        rowsOf("ada/main.py=starts game", "ada/spare.py=needs:main.py", "ada/t.py=starts test")
            .get(0);
    assertThat(row.files()).containsExactly("main.py");
    assertThat(row.passedOver().stream().map(file -> file.sentence().toString()))
        .containsExactly(
            "spare.py: no part of the program that was marked.", "t.py: a unit test or a library.");
  }

  @Test
  void aVirtualEnvironmentIsKnownByItsFile() {
    Row row = rowsOf("ada/game.py=game", "ada/mine/pyvenv.cfg=", "ada/mine/lib/big.py=game").get(0);
    assertThat(row.passedOver().get(0).sentence()).hasToString("mine: a virtual environment.");
    assertThat(toy.opened).hasSize(1);
  }

  @Test
  void theCoursesFilesLieBesideEachProgramAndAreNeverMarked() {
    supplied = uploads("runner.py=starts game needs:rules.py", "rules.py=a blank to fill in");
    assertThat(
            programsOf(
                "ada/runner.py=starts game needs:rules.py",
                "ada/rules.py=game",
                "ada/words.txt=",
                "bob/rules.py=a blank to fill in"))
        .containsExactly("ada: rules.py", "bob:");
    assertThat(toy.opened.get(0).supplied().stream().map(SourceFile::path))
        .containsExactly("words.txt", "runner.py");
  }

  @Test
  void oneFileBringsWhatItNeedsAndNothingElse() {
    List<Upload> files = uploads("a.py=needs:b.py", "b.py=game", "c.py=needs:a.py", "taxes.txt=");
    roster.addProgram("a.py", files.get(0), files);
    assertThat(mark().get(0).files()).containsExactly("a.py", "b.py");
    assertThat(toy.opened.get(0).supplied()).isEmpty();
  }

  @Test
  void noFileDisappears() {
    List<String> folders =
        List.of(
            "", "", "ada/", "ada/src/", "g/b/", "g/c/", "E_1_assignsubmission_file/", "f_101_901_");
    List<String> endings =
        List.of("py", "py", "java", "h", "html", "css", "py.txt", "ipynb", "docx");
    List<String> words =
        List.of("starts", "game", "test", "<script>", "needs:n1.py", "needs:n2.css");
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      List<String> files = new ArrayList<>();
      List<String> names = new ArrayList<>();
      for (int i = random.nextInt(8); i >= 0; i--) {
        names.add("n" + i + "." + pick(endings, random));
        String text = pick(words, random) + " " + pick(words, random);
        files.add(pick(folders, random) + names.get(names.size() - 1) + "=" + text);
      }
      Roster fresh = new Roster(language -> toy);
      fresh.addArchive("", Clutter.setAside(uploads(files.toArray(String[]::new))));
      List<String> listed = new ArrayList<>();
      fresh.passedOver().forEach(file -> listed.add(file.path()));
      for (Row row : mark(fresh)) {
        assertThat(row.verdict().mistake()).as("%s", files).isNotEqualTo("check-failed");
        listed.addAll(row.files());
        row.passedOver().forEach(file -> listed.add(file.path()));
      }
      assertThat(listed.stream().map(Paths::name)).as("%s", files).containsAll(names);
    }
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<String> programsOf(String... files) {
    return rowsOf(files).stream()
        .map(row -> (row.student() + ": " + String.join(" ", row.files())).strip())
        .toList();
  }

  private List<Row> rowsOf(String... files) {
    roster.addClass("class", "class", Clutter.setAside(uploads(files)));
    return mark();
  }

  private List<Row> mark() {
    return mark(roster);
  }

  private List<Row> mark(Roster whose) {
    CheckOptions options = CheckOptions.fitting(CheckOptions.Task.WINNER);
    Marker marker = new Marker(whose, language -> toy, options, supplied);
    return whose.handIns().stream().flatMap(handIn -> marker.mark(handIn).stream()).toList();
  }

  private static List<Upload> uploads(String... files) {
    return Stream.of(files)
        .map(
            file -> {
              byte[] bytes = file.substring(file.indexOf('=') + 1).getBytes(UTF_8);
              return Upload.of(file.substring(0, file.indexOf('=')), bytes.length, () -> bytes);
            })
        .toList();
  }
}
