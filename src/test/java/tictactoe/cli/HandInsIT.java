package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.cli.ClassFolder.CLASSES;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.submissions.Zip;
import tictactoe.support.Toolbox;

/** What teachers download, through the real parsers. */
class HandInsIT {
  private static final String RULES = Games.right("game.py").replaceAll("(?s)\ndef show.*", "");

  @TempDir Path root;

  @BeforeAll
  static void install() {
    ClassFolder.requireEveryLanguage();
  }

  @ParameterizedTest
  @CsvSource({
    "canvas, studenta pass; studentb missed-line; studentc pass",
    "comment, first missed-line; second pass",
    "mark, Mark missed-line; Other pass",
    "loose, a pass; b pass; c pass; d pass"
  })
  void everyoneGetsTheirOwnRow(String folder, String rows) throws Exception {
    assertThat(rowsOf("--task", "winner", CLASSES.resolve(folder).toString()))
        .map(HandInsIT::outcome)
        .containsExactly(rows.split("; "));
  }

  @Test
  void aZipFromMoodleWithZipsInside() throws Exception {
    Zip ada =
        new Zip()
            .with("work/main.py", "from rules import has_won\nprint(has_won(['-'] * 9, 'X'))")
            .with("work/rules.py", RULES)
            .with("work/env/pyvenv.cfg", "")
            .with("work/env/lib/other.py", Games.missingALine("game.py"));
    Zip download =
        new Zip()
            .with("Ada Byron_11_assignsubmission_file_/work.zip", ada)
            .with("José Ñu_12_assignsubmission_file_/año.py", Games.missingALine("game.py"))
            .with("Cy_13_assignsubmission_file_/essay.docx", "");
    Path zip = Files.write(root.resolve("class.zip"), download.bytes());
    List<JsonObject> rows = rowsOf("--task", "winner", zip.toString());
    assertThat(rows)
        .map(row -> outcome(row) + " " + row.get("id").getAsString() + " " + row.get("files"))
        .containsExactly(
            "Ada Byron pass 11 [\"work.zip/work/main.py\",\"work.zip/work/rules.py\"]",
            "Cy no-source 13 []",
            "José Ñu missed-line 12 [\"año.py\"]");
    assertThat(rows.get(0).get("passedOver").toString()).contains("a virtual environment");
  }

  @Test
  void aZipWithAPathThatLeavesItIsRefusedBeforeAnythingRuns() throws Exception {
    byte[] zip = new Zip().with("a.py", RULES).with("../b.py", RULES).bytes();
    Path file = Files.write(root.resolve("class.zip"), zip);
    ClassFolder.Run run = ClassFolder.command("check", file.toString());
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("class.zip: refused, because the path ../b.py leaves");
  }

  @Test
  void aRepositoryIsTakenWhole() throws Exception {
    ClassFolder repository = new ClassFolder(root);
    repository.add("play/game.py", Games.right("game.py"));
    repository.add("tools/count.py", "print(len(open('README.md').read()))");
    repository.add("docs/index.html", "<h1>My game</h1>");
    ClassFolder.Run run = repository.check("--one");
    assertThat(run.exitCode()).as(run.out()).isZero();
    assertThat(run.out())
        .contains("1 of 1 passed", "play/game.py was marked, and not tools/count.py");
  }

  @Test
  void aPageInDistIsPlayedAndAnyOtherDistIsPassedOver() throws Exception {
    ClassFolder repository = new ClassFolder(root);
    repository.add("src/script.js", "document.title = 'Mine';");
    repository.add("dist/index.html", Games.missingALine(Games.PAGE));
    repository.add("tool/dist/game.py", Games.right("game.py"));
    assertThat(repository.check("--one").out())
        .contains(
            "missed-line", "dist/index.html was marked, and not src/script.js.", "tool/dist (");
  }

  @Test
  void aPageAndItsSourceAreOneStudents() throws Exception {
    ClassFolder folder = new ClassFolder(root);
    folder.add("ada/src/script.js", Games.right("game.js"));
    folder.add("ada/dist/index.html", Games.missingALine(Games.PAGE));
    folder.add("bob/game.py", Games.right("game.py"));
    assertThat(rowsOf(root.toString()))
        .map(HandInsIT::outcome)
        .containsExactly("ada missed-line", "bob pass");
  }

  @Test
  void aBuiltPageDoesNotSwallowTheGamesBesideIt() throws Exception {
    ClassFolder folder = new ClassFolder(root);
    folder.add("ada/game.py", Games.right("game.py"));
    folder.add("monday/dist/index.html", Games.missingALine(Games.PAGE));
    folder.add("monday/bob.py", Games.right("game.py"));
    assertThat(rowsOf(root.toString()))
        .map(HandInsIT::outcome)
        .containsExactly("ada pass", "monday/bob pass", "monday/dist/index missed-line");
  }

  @Test
  void pythonForAWindowIsPython() throws Exception {
    new ClassFolder(root).add("ada.pyw", Games.missingALine("game.py"));
    assertThat(rowsOf(root.toString())).map(HandInsIT::outcome).containsExactly("ada missed-line");
  }

  @Test
  void aPageThatIsServedFromAFolderFindsItsScript() throws Exception {
    String page = Games.missingALine(Games.PAGE);
    int script = page.indexOf("<script>");
    ClassFolder repository = new ClassFolder(root);
    repository.add(
        "index.html", page.substring(0, script) + "<script src=/my-site/game.js></script>");
    repository.add("game.js", page.substring(script).replaceAll("</?script>", ""));
    assertThat(repository.check("--one").out()).contains("missed-line", "click these");
  }

  @Test
  void aGameThatNeedsALibraryGivesWayOnlyToOneThatCanBePlayed() throws Exception {
    ClassFolder repository = new ClassFolder(root);
    repository.add(
        "TicTacToe.java",
        "import javafx.stage.Stage;\nclass TicTacToe { public static void main(String[] a) {} }");
    repository.add("rules.py", RULES);
    assertThat(repository.check("--one").out())
        .contains("not-checked (unsupported)", "It needs javafx.stage")
        .doesNotContain("does not load", "does not compile");
    repository.add("console.py", Games.right("game.py"));
    assertThat(repository.check("--one").out()).contains("1 of 1 passed.", "console.py was marked");
  }

  @Test
  void aPassOnFunctionsAloneSaysSoInTheTallyAndTheTable(@TempDir Path report) throws Exception {
    ClassFolder folder = new ClassFolder(root);
    folder.add("ada.py", Games.right("game.py"));
    folder.add("bob.py", RULES + "\nimport pygame\npygame.display.set_mode((300, 300))");
    assertThat(folder.check("--report", report.toString()).out())
        .contains("2 of 2 passed. For 1 of those, only functions were checked");
    assertThat(Files.readString(report.resolve("index.html")))
        .containsOnlyOnce(">Pass<")
        .containsOnlyOnce(">Functions pass<")
        .containsOnlyOnce("boards pass. The game was not played");
    assertThat(Files.readString(report.resolve("bob.html")))
        .contains(">Functions pass<", "It needs pygame");
  }

  @Test
  void anErrorComesWithItsCauseAndARemarkAfterTheMoves(@TempDir Path report) throws Exception {
    ClassFolder folder = new ClassFolder(root);
    String game = Games.right("game.py");
    folder.add("ada.py", game.replace("{mark} wins", "{winner} wins"));
    folder.add(
        "bob.py",
        Games.missingALine("game.py").replace("answer not in list(\"123456789\") or", ""));
    assertThat(folder.check("--report", report.toString()).out())
        .containsPattern("with Enter after each: [ ·\\d]+\\R(.*\\R){2} +A word, or a number off");
    assertThat(Files.readString(report.resolve("index.html")))
        .containsPattern("fail with an error. Line \\d+: NameError");
  }

  @Test
  void aFunctionThatNeedsWhatItsGameMakesLaterIsNotBlamed() throws Exception {
    new ClassFolder(root)
        .add(
            "Late.java",
            """
        class Late {
          static char[] board = "         ".toCharArray();
          static StringBuilder player;
          static boolean hasWon() {
            String line = "" + player.charAt(0) + player.charAt(0) + player.charAt(0);
            return new String(board).contains(line);
          }
          static void show() { System.out.println(board); }
          public static void main(String[] args) {
            player = new StringBuilder(new java.util.Scanner(System.in).next());
            board[0] = 'X';
            board[1] = 'O';
            if (hasWon()) show();
          }
        }""");
    assertThat(rowsOf("--task", "winner", root.toString()))
        .map(row -> row.get("result").getAsString())
        .containsExactly("not-checked");
  }

  @Test
  void theCoursesFilesAreSuppliedAndNeverMarked() throws Exception {
    ClassFolder folder = new ClassFolder(root);
    folder.add("course/lines.py", RULES);
    String own = "from lines import LINES\n" + RULES.substring(RULES.indexOf("def "));
    folder.add("ada.py", own);
    folder.add("bob/mine.py", own.replace("in LINES", "in LINES[1:]"));
    folder.add("bob/lines.py", RULES);
    assertThat(rowsOf("--with", root.resolve("course").toString(), root.toString()))
        .map(row -> outcome(row) + " " + row.get("files"))
        .containsExactly("ada pass [\"ada.py\"]", "bob missed-line [\"mine.py\"]");
  }

  @Test
  void accentsSurviveTheLocaleC() throws Exception {
    Files.writeString(root.resolve("rules"), RULES);
    String script =
        """
        e=$(printf '\\303\\251'); mkdir -p "ann${e}e/Ren${e}" && cd "ann${e}e" &&
        cp ../rules "Ren${e}/r${e}gles.py" && cp ../rules "Zo${e}.py" &&
        echo "from r${e}gles import *" > "Ren${e}/main.py" &&
        LC_ALL=C "$@" check --report "r${e}sultats" . "Zo${e}.py" && ls "r${e}sultats" | cat
        """;
    List<String> words = new ArrayList<>(List.of("sh", "-c", script, "sh"));
    words.addAll(ClassFolder.jar());
    assertThat(Toolbox.run(root, words.toArray(String[]::new)))
        .contains("./René: pass", "./Zoé.py: pass", "] Zoé.py: pass", "René.html", "Zoé-2.html");
  }

  private static String outcome(JsonObject row) {
    JsonElement mistake = row.get("mistake");
    return row.get("student").getAsString()
        + " "
        + (mistake.isJsonNull() ? row.get("result") : mistake).getAsString();
  }

  private static List<JsonObject> rowsOf(String... words) throws InterruptedException {
    List<String> line = new ArrayList<>(List.of("check", "--json"));
    line.addAll(List.of(words));
    String json = ClassFolder.command(line.toArray(String[]::new)).out();
    return JsonParser.parseString(json).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }
}
