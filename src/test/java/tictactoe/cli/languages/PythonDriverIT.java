package tictactoe.cli.languages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Tool;
import tictactoe.support.Toolbox;

class PythonDriverIT extends DriverTestBase {
  private static final Tool PYTHON = new Tool("Python 3", "python3");
  private static final String WINDOW =
      """
      from tkinter import *
      from tkinter.messagebox import *
      root = Tk()
      status = StringVar(value="Go")
      Label(root, textvariable=status).pack()
      name = Entry(root)
      name.pack()
      def press(button):
          button.config(text="X", state="disable")
          root.after(500, status.set, "Well done, " + name.get())
          if button is cells[8]:
              showinfo("End", "It is over")
              missing_name
      cells = []
      for r in range(3):
          row = Frame(root)
          row.pack()
          for c in range(3):
              cells.append(Button(row, width=4))
              cells[-1].config(command=lambda b=cells[-1]: press(b))
              cells[-1].pack(side=LEFT)
      Button(root, text="Quit", command=root.destroy).pack()
      def first_text():
          return cells[0]["text"]
      root.mainloop()
      """;

  @Override
  Toolchain toolchain() {
    Toolbox.require("python3", "python3");
    return new PythonToolchain(workspaces, PYTHON);
  }

  @Test
  void theCommandCopiesEveryModule() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/main/drivers/python"))) {
      assertThat(files.map(file -> file.getFileName().toString()).filter(n -> n.endsWith(".py")))
          .hasSameElementsAs(PythonToolchain.MODULES.stream().map(name -> name + ".py").toList());
    }
  }

  @Test
  void anOutlineFollowsImportsAndNotWords() {
    List<SourceFile> files =
        files(
            "main.py", "from game.rules import won  # not other\nprint(won, open('a.txt'))",
            "game/rules.py", "from . import lines\ndef won(): pass",
            "game/lines.py", "LINES = []",
            "other.py", "while True print(",
            "test_rules.py", "def test_won(): pass",
            "a.txt", "");
    assertThat(toolchain().outline(files))
        .containsExactly(
            new Outline("main.py", List.of("game/rules.py", "a.txt"), true, false),
            new Outline("game/rules.py", List.of("game/lines.py"), false, false),
            new Outline("game/lines.py", List.of(), false, false),
            new Outline("other.py", List.of(), true, false),
            new Outline("test_rules.py", List.of(), false, true));
  }

  @Test
  void aListingShowsTheLearnersFunctionsAndWhatTheirSourceSays() {
    String main =
        """
        !pip install colorama
        from course import helper
        from game.rules import won as has_won
        def play():
            name = input()
            board = [["-"] * 3 for _ in range(3)]
            while has_won(board) != "draw":
                board[0][0] = "X"
        play()
        """;
    String rules = "def won(b):\n    return 'draw' if b[1][1] == 'O' else None";
    Driver driver =
        open(files("main.py", main, "game/rules.py", rules), files("course.py", "def helper(): 0"));

    assertThat(functions(driver)).contains("play", "won").doesNotContain("helper");
    assertThat(driver.listing().starts())
        .containsExactly(json("[['-','-','-'],['-','-','-'],['-','-','-']]"));
    assertThat(body(driver, "play").uses()).contains("won");
    assertThat(body(driver, "play").writes()).isEqualTo(json("['-','X']").asList());
    assertThat(body(driver, "play").interacts()).isTrue();
    assertThat(body(driver, "won").compares()).containsExactly(Value.of("O"));
    assertThat(body(driver, "won").returns()).isEqualTo(json("['draw',null]").asList());
  }

  @Test
  void aCallReportsItsEffectsAndLeavesNone() {
    Driver driver =
        open(
            "main.py",
            """
            import sys
            board = [" "] * 9
            same = board
            over = False
            def mark(cells):
                global over
                was, over, cells[2] = (over, same[2], cells is board), True, "X"
                sys.stdout.buffer.write(b"done")
                return was
            """);
    String board = "[' ',' ','O',' ',' ',' ',' ',' ',' ']";
    Reply reply = call(driver, "mark", "[" + board + "]", Map.of("board", json(board)));
    assertThat(reply.value()).isEqualTo(json("[false,'O',true]"));
    assertThat(reply.changed()).containsExactly(2);
    assertThat(reply.printed()).isEqualTo("done");
    assertThat(reply.assigned()).isEqualTo(json("{'over':true}"));
    assertThat(call(driver, "mark", "[" + board + "]").value())
        .isEqualTo(json("[false,' ',false]"));
  }

  @Test
  void onlyAnErrorOfTheProgramsOwnIsBlamed() {
    Driver driver =
        open(
            "main.py",
            """
            import no_such_library as lib
            LINES = open("lines.txt").read()
            def own(b): return b[9]
            def by_library(b): return [row for row in lib.transpose(b)]
            def by_file(b): return LINES
            def waits(b): input()
            def endless(b):
                while True: pass
            """);
    assertThat(call(driver, "own", "[[]]").trouble())
        .isEqualTo(new Trouble("IndexError: list index out of range", "main.py", 3, ""));
    assertThat(call(driver, "by_library", "[[]]").trouble().lacks()).isEqualTo("no_such_library");
    assertThat(call(driver, "by_file", "[[]]").trouble().lacks()).isEqualTo("lines.txt");
    assertThat(call(driver, "waits", "[[]]").ending()).isEqualTo(Ending.AWAITS_TEXT);
    assertThat(call(driver, "endless", "[[]]").trouble().line()).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"mark = “X”|curly quotes", "mark =\u00a01|no-break space", "print \"X\"|Python 2"})
  void aSlipOfPastingIsNamed(String line, String words) {
    assertThatThrownBy(open("main.py", "\n" + line)::listing)
        .isInstanceOf(CannotCheck.class)
        .hasMessageContainingAll("Line 2", words);
  }

  @Test
  void pythonDecodesItsSource() {
    byte[] bytes = "# coding: latin-1\nprint('é')".getBytes(ISO_8859_1);
    Driver driver = open(List.of(new SourceFile("main.py", bytes, "")), List.of());
    assertThat(printed(play(driver))).containsExactly("é\n");
  }

  @Test
  void noHandlerKeepsAnAbandonedGameGoing() {
    Driver driver =
        open(
            "main.py",
            """
            import os, time
            while True:
                try:
                    number = int(input("? "))
                    time.sleep(600)
                    os.system("cls")
                    print(number + 1)
                except:
                    print("no")
            """);
    List<Screen> screens = play(driver, "1", "a");
    assertThat(printed(screens)).containsExactly("? ", "\f2\n? ", "no\n? ");
    assertThat(last(screens).ending()).isEqualTo(Ending.AWAITS_TEXT);
  }

  @Test
  void aRunDependsOnItsSeedAndOnNoEarlierRun() {
    Driver driver =
        open(
            "main.py",
            """
            import os, random, time, scores
            random.seed(time.time())
            scores.games.append(os.path.exists("saved.txt"))
            open("saved.txt", "w").write("1")
            print(scores.games, random.random(), random.SystemRandom().random(), {"X", "O", "-"})
            """,
            "scores.py",
            "games = []");
    List<Screen> first = playWithSeed(driver, 1);
    assertThat(first.get(0).printed()).startsWith("[False] ");
    assertThat(playWithSeed(driver, 2)).isNotEqualTo(first);
    assertThat(playWithSeed(driver, 1)).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "while True: print('again')|TIMED_OUT|''",
        "while True: pass|TIMED_OUT|''",
        "exit()|EXITED|''",
        "1 / 0|THREW|''",
        "import msvcrt; msvcrt.getch()|AWAITS_KEY|''",
        "raw_input()|THREW|Python 2",
        "import tkinter; w = tkinter.Tk(); any(iter(w.update, 0))|THREW|a window that runs without mainloop",
        "import tkinter; tkinter.Tk().wait_variable(0)|THREW|Tkinter's wait_variable",
        "import tkinter; tkinter.messagebox.showinfo()|THREW|''",
        "from tkinter import *; messagebox.showinfo()|THREW|''",
        "import tkinter.filedialog; tkinter.messagebox.showinfo()|RETURNED|''",
        "import pygame; pygame.display.set_mode()|THREW|pygame",
        "from turtle import *; forward(9)|THREW|turtle",
        "import tkinter as t; c = t.Canvas(); c.pack(); c.bind('<1>', id)|THREW|a canvas"
      })
  void theScreensBeforeAnEndingAreKept(String statement, Ending ending, String lacks) {
    List<Screen> screens = play(open("main.py", "input('?')\n" + statement), "1");
    assertThat(screens).extracting(Screen::ending).containsExactly(Ending.AWAITS_TEXT, ending);
    assertThat(last(screens).trouble().lacks()).isEqualTo(lacks);
  }

  @Test
  void aWindowsButtonsArePressed() {
    Driver driver = open("main.py", WINDOW);
    List<Screen> screens = play(driver, new Action.Fill(0, "Ann"), 5, 5, 8, new Action.Press(1));

    assertThat(screens.get(0).controls())
        .containsExactly(new Screen.Control("Go", true), new Screen.Control("Quit", false));
    assertThat(screens.get(2).views())
        .extracting(Screen.View::text)
        .containsExactly("Go\nAnn\nQuit", "Well done, Ann\nAnn\nQuit");
    assertThat(screens.get(4).views().get(0).text()).endsWith("End\nIt is over");
    assertThat(cells(last(screens.get(4).views()))).isEqualTo(".....X..X");
    assertThat(screens.get(4).trouble().line()).isEqualTo(13);
    assertThat(last(screens).ending()).isEqualTo(Ending.RETURNED);
    assertThat(last(play(driver, 8, 8)).trouble().happened()).as("a disabled button").isFalse();

    Value board = json("['O','','','','','','','','']");
    assertThat(call(driver, "first_text", "[]", Map.of("cells", board)).value())
        .isEqualTo(Value.of("O"));
  }

  @Test
  void aWindowHasTksNamesItsSoundsAndACellInEachFrame() {
    Driver driver =
        open(
            "main.py",
            """
            import pygame, tkinter as tk
            pygame.mixer.init()
            class Rules:
                def lacks_self(): pass
            rules, root = Rules(), tk.Tk()
            for i in range(9):
                frame = tk.Frame(root)
                frame.grid(row=i // 3, column=i % 3)
                button = tk.Button(frame)
                button.bind("<Button-1>", lambda event: print(event.widget))
                button.pack()
            root.mainloop()
            """);
    assertThat(printed(play(driver, 0, 4)))
        .containsExactly("", ".!frame.!button\n", ".!frame5.!button\n");
    assertThat(driver.listing().bodies()).isNotEmpty();
  }

  @Test
  void theSeedAlsoDecidesWhatIsMeantToBeSecret() {
    Driver driver =
        open("main.py", "import os, secrets\nprint(secrets.randbelow(10**9), os.urandom(8))");
    assertThat(playWithSeed(driver, 1))
        .isEqualTo(playWithSeed(driver, 1))
        .isNotEqualTo(playWithSeed(driver, 2));
  }

  @Test
  void anOldPythonIsNamed(@TempDir Path folder) throws IOException {
    Path old = folder.resolve("python");
    Files.writeString(old, "#!/bin/sh\necho '{\"version\": \"3.6.9\", \"suits\": false}'");
    assertThat(old.toFile().setExecutable(true)).isTrue();
    Toolchain toolchain = new PythonToolchain(workspaces, new Tool("Python", old.toString()));
    assertThatThrownBy(() -> toolchain.outline(files("main.py", "")))
        .hasMessage("This needs Python 3.9 or later. The one on the PATH is 3.6.9.");
  }
}
