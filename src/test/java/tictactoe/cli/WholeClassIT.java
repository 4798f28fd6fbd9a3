package tictactoe.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.cli.ClassFolder.sample;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One run of the command on a class's folder, with whole programs in all five languages. */
class WholeClassIT {
  /** A game's opponent that never meant to be unbeatable. */
  private static final String WEAK_OPPONENT =
      "const easy = (board) => board.indexOf(' '); prompt('Your move?');";

  /** This minimax gives only a score, so the top level must choose the move. */
  private static final String SCORE_AND_WINNER =
      """
      const minimax = (board) => 0.5;
      const winner = (board) => [...'XO'].find((mark) =>
        ['012', '345', '678', '036', '147', '258', '048', '246']
          .some((line) => [...line].every((cell) => board[cell] === mark)));
      """;

  /** It has a set of cells for each side, and only writes the result on a canvas. */
  private static final String CANVAS =
      """
      from tkinter import *
      class Game:
          def __init__(self, first, second):
              self.icon = PhotoImage(file="icon.png")
              self.canvas = Canvas(Tk())
              self.marks, self.ours, self.theirs = [first, second], set(), set()
          def announce(self):
              for mark, cells in zip(self.marks, [self.ours, self.theirs]):
                  for line in "012 345 678 036 147 258 048 246".split():
                      if cells >= set(map(int, line)):
                          self.canvas.create_text(0, 0, text=f"{mark} wins, {self.icon}")
      """;

  @TempDir static Path root;

  private static ClassFolder.Run run;

  @BeforeAll
  static void checkTheClass() throws IOException, InterruptedException {
    ClassFolder.requireEveryLanguage();
    ClassFolder folder = new ClassFolder(root);
    for (String name :
        "struct.c members.cpp Cells.java Lists.java buttons.py inner.py search.py page.html"
            .split(" ")) {
      folder.add(name, sample(name));
    }
    folder.add("Ada Byron/src/edu/school/games/Console.java", sample("Console.java"));
    folder.add("Ada Byron/src/Hello.java", "class Hello {}");
    folder.add("renamed by the course site (1).java", "\ufeff" + sample("Window.java"));
    folder.add(
        "latin 1.c", ("void system(); // Año\n" + sample("numbered.c")).getBytes(ISO_8859_1));
    folder.add("windows.py", "\ufeff" + sample("top_level.py").replace("\n", "\r\n"));

    folder.add("unset.py", sample("top_level.py", "champion = None\n", ""));
    folder.add("names.py", sample("names.py"));
    folder.add("strings.cpp", sample("strings.cpp"));
    folder.add("canvas.py", CANVAS);
    folder.add("weak.js", WEAK_OPPONENT);
    folder.add("weak and strong.js", WEAK_OPPONENT + "\n" + SCORE_AND_WINNER);
    folder.add("Text.java", sample("Text.java"));

    folder.add("missed.c", sample("numbered.c", " || same(cells, 3, 5, 7)", ""));
    folder.add("Blanks.java", sample("Console.java", "a != '_' && ", ""));
    folder.add(
        "throws.py",
        sample("buttons.py", "rows[i][2 - i]", "rows[i][3 - i]")
            .replace(
                "self.title(\"Game\")", "self.bind(\"<Button>\", lambda _: self._someone_won())"));
    folder.add("beaten.py", sample("search.py", "max(scores", "min(scores"));
    folder.add("loops.js", "function winner(board) { for (;;); }");
    folder.add("exits.py", "import os\nos._exit(3)");
    folder.add("Broken.java", "class Broken {\n  int winner(char[] board) { return 0 }\n}");
    folder.add("broken.c", "int winner(char *board) {\n  return nothing;\n}");
    folder.add("wide.py", sample("search.py").getBytes(UTF_16));
    folder.add("Grace/essay.txt", "No code");
    run = folder.check("--csv");
  }

  @ParameterizedTest
  @CsvSource({
    "latin 1.c, c, gana",
    "struct.c, c, has_won choose",
    "members.cpp, cpp, Game.outcome",
    "Ada Byron, java, Console.endIfOver",
    "renamed by the course site (1).java, java, Window.hasWon",
    "Cells.java, java, Cells.hasWon",
    "Text.java, java, Text.hasLine",
    "names.py, python, game_over",
    "strings.cpp, cpp, winner ponder",
    "Lists.java, java, Lists.victor",
    "canvas.py, python, Game.announce",
    "inner.py, python, has_won",
    "windows.py, python, look",
    "buttons.py, python, App._someone_won",
    "search.py, python, winner minimax",
    "page.html, javascript, victor"
  })
  void aRightProgramPassesAsItIs(String submission, String language, String functions) {
    assertThat(run.row(submission)).startsWith(language, "pass", "", functions);
  }

  @ParameterizedTest
  @CsvSource({
    "missed.c, fail, missed-line, '', line",
    "Blanks.java, fail, blank-line, '', blank",
    "throws.py, fail, threw, 15, IndexError",
    "unset.py, fail, threw, 23, NameError",
    "beaten.py, fail, can-be-beaten, '', minimax",
    "weak.js, not-checked, no-function, '', who has won",
    "weak and strong.js, not-checked, no-function, '', It has a minimax",
    "loops.js, not-checked, stopped, '', loop",
    "exits.py, not-checked, no-function, '', ends without asking",
    "Broken.java, not-checked, did-not-load, 2, Broken.java",
    "broken.c, not-checked, did-not-load, 2, nothing",
    "wide.py, not-checked, did-not-load, '', Save it as UTF-8",
    "Grace, not-checked, no-source, '', no source file"
  })
  void anyOtherGetsItsRow(String name, String result, String mistake, String line, String words) {
    assertThat(run.row(name)).containsSequence(result, mistake);
    assertThat(run.row(name).get(4)).isEqualTo(line);
    assertThat(run.row(name).get(5)).contains(words);
  }

  @Test
  void theCsvIsAloneOnStandardOutput() {
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("submission,language,result,mistake,function,line,message,student,id,")
        .hasLineCount(30);
    assertThat(run.err())
        .contains("The code is confined by", "[29/29]", "16 of 29 passed", "3  did-not-load");
  }
}
