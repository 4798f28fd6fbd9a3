package tictactoe.cli.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.support.Played.call;
import static tictactoe.support.Played.last;
import static tictactoe.support.Played.typing;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Workspaces;

/** Java programs outlined, listed and called. */
class JavaCallTest {
  private static final Workspaces WORKSPACES = new Workspaces();
  private static final Toolchain JAVA = new JavaToolchain(WORKSPACES);

  @AfterAll
  static void end() {
    WORKSPACES.close();
  }

  private static Driver open(String source) {
    return JAVA.open(Program.of(Language.JAVA, SourceFile.of("Game.java", source)));
  }

  @Test
  void listsCallsAndPutsBack() {
    try (Driver driver =
        open(
            """
            package tictactoe;
            class Game {
              enum Seed { CROSS, NOUGHT }
              static final char BLANK = '-';
              private char[][] board = new char[3][3];
              boolean over;
              Game() { board[0][0] = BLANK; new java.util.Scanner(System.in).next(); }
              private String play(char[][] cells, Seed seed) {
                cells[1][1] = seed == Seed.CROSS ? 'X' : 'O';
                System.out.print(board[1][1]);
                over = true;
                return corner() == 'X' ? "corner" : null;
              }
              char corner() { return board[0][0]; }
              public static void main(String[] args) {
                int[] start = {1, 2, 3, 4, 5, 6, 7, 8, 9};
                for (;;) new Game().play(null, Seed.NOUGHT);
              }
            }
            """)) {
      Listing listing = driver.listing();
      assertThat(listing.functions())
          .extracting(Listing.Signature::name)
          .containsExactly("Game.corner", "Game.play");
      assertThat(listing.functions().get(1).parameters())
          .extracting(Listing.Variable::type)
          .containsExactly("text[][]", "Seed");
      assertThat(listing.variables().get(0).value().flatten()).startsWith(Value.of("-"));
      assertThat(listing.constants()).containsExactly(Value.of("-"));
      assertThat(listing.starts()).containsExactly(Json.read("[1,2,3,4,5,6,7,8,9]"));
      Listing.Body play =
          listing.bodies().stream().filter(b -> b.name().equals("Game.play")).findAny().get();
      assertThat(play.uses()).containsExactly("Game.corner");
      assertThat(play.writes()).containsExactly(Value.of("X"), Value.of("O"));
      assertThat(play.compares()).containsExactly(new Value.Symbol("Seed.CROSS"), Value.of("X"));
      assertThat(play.returns()).containsExactly(Value.of("corner"), Value.NOTHING);
      assertThat(listing.bodies().get(0).uses()).contains("Game.play");

      String board = "[['X',' ',' '],[' ',' ',' '],[' ',' ',' ']]";
      Reply reply =
          call(
              driver,
              "Game.play",
              "[" + board + ",{'$symbol':'Seed.NOUGHT'}]",
              "{'Game.board':" + board + "}");
      assertThat(reply.value()).isEqualTo(Value.of("corner"));
      assertThat(reply.changed()).containsExactly(4);
      assertThat(reply.printed()).isEqualTo("O");
      assertThat(reply.assigned()).isEqualTo(Value.object("Game.over", Value.of(true)));
      assertThat(call(driver, "Game.corner", "[]", "{}").value()).isEqualTo(Value.of("-"));
      assertThat(call(driver, "Game.play", "[1,2]", "{}").trouble().isProgramsOwn()).isFalse();
    }
  }

  @Test
  void joinsFilesOnlyByTheClassesThatTheyUse() {
    String main = "public static void main(String[] a)";
    List<Outline> outlines =
        JAVA.outline(
            List.of(
                SourceFile.of("a/Main.java", "class Main {" + main + "{ Board.draw(); }}"),
                SourceFile.of("b/Board.java", "class Board {}"),
                SourceFile.of("a/Board-1.java", "class Board {}"),
                SourceFile.of("a/Mark.java", "class Mark { void main() {} }"),
                SourceFile.of(
                    "a/Other.java", "/* Board */ class Other { char Mark; int x = Mark; }"),
                SourceFile.of("a/Check.java", "import org.junit.Test; class Check { Mark m; }"),
                SourceFile.of("c/App.java", "import rules.*; class App { Lines all; }"),
                SourceFile.of("c/rules/Lines.java", "package rules; public class Lines {}")));
    assertThat(outlines)
        .containsExactly(
            new Outline("a/Main.java", List.of("a/Board-1.java"), true, false),
            new Outline("b/Board.java", List.of(), false, false),
            new Outline("a/Board-1.java", List.of(), false, false),
            new Outline("a/Mark.java", List.of(), true, false),
            new Outline("a/Other.java", List.of(), false, false),
            new Outline("a/Check.java", List.of("a/Mark.java"), false, true),
            new Outline("c/App.java", List.of("c/rules/Lines.java"), false, false),
            new Outline("c/rules/Lines.java", List.of(), false, false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class Game { int x = 1 }                   | Line 1: ';' expected
          class Game { } } void main() {}            | does not compile
          class Game { String s = “X”; }             | curly quotes
          import javafx.stage.Stage; class Game {}   | It needs javafx.stage
          """)
  void saysWhyItDoesNotCompile(String source, String cause) {
    assertThatThrownBy(() -> open(source))
        .isInstanceOf(CannotCheck.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void main() { IO.println(IO.readln()); }",
        "import module java.base;\nvoid main() { IO.println(new Scanner(System.in).next()); }",
        "class Game { void main() throws Exception { Thread.sleep(java.time.Duration.ofHours(1));"
            + " System.out.println(new java.util.Scanner(System.in).next()); } }"
      })
  void runsNewJavaOrNamesTheOldJdk(String source) {
    int jdk = Runtime.version().feature();
    try (Driver driver = open(source)) {
      assertThat(last(driver, typing("X")).printed()).isEqualToIgnoringNewLines("X");
    } catch (CannotCheck tooOld) {
      assertThat(jdk).isLessThan(25);
      assertThat(tooOld).hasMessageContaining("JDK " + jdk);
    }
  }
}
