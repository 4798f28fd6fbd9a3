package tictactoe.cli.cfamily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.support.Played.call;
import static tictactoe.support.Played.json;
import static tictactoe.support.Played.last;
import static tictactoe.support.Played.printedBy;
import static tictactoe.support.Played.screensOf;
import static tictactoe.support.Played.typing;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Tool;
import tictactoe.cli.process.Workspaces;
import tictactoe.support.Toolbox;

/** C and C++ programs as the driver runs them, which must be the same under either compiler. */
@ParameterizedClass
@CsvSource({"gcc, g++", "clang, clang++"})
class NativeToolchainTest {
  private static final Workspaces WORKSPACES = new Workspaces();

  private final Toolchain toolchain;

  NativeToolchainTest(String forC, String forCpp) {
    Toolbox.require(forC, forC, "libc6-dev");
    Toolbox.require(forCpp, forC.equals("gcc") ? "g++" : "clang");
    toolchain = new NativeToolchain(WORKSPACES, new Tool(forC, forC), new Tool(forCpp, forCpp));
  }

  @AfterAll
  static void end() {
    WORKSPACES.close();
  }

  private Driver open(String name, String source, SourceFile... beside) {
    List<SourceFile> files = new ArrayList<>(List.of(SourceFile.of(name, source)));
    files.addAll(List.of(beside));
    return toolchain.open(new Program(Language.ofFile(name), files, List.of()));
  }

  @Test
  void aConstantThatIsOnlyDeclaredInItsClassIsListed() {
    String source =
        "class Board { static const int mark = 2; public: int size() { return mark; } }; int main() {}";
    try (Driver driver = open("game.cpp", source)) {
      assertThat(driver.listing().constants()).contains(Value.of(2));
    }
  }

  @Test
  void aMissingReturnGivesNoConstantOfAnEnumInAGame() {
    String source =
        """
        #include <iostream>
        class Game {
          enum Outcome { WIN, LOSS };
          Outcome outcome(int moves) { if (moves > 4) return WIN; }
        public:
          void play() { std::cout << (outcome(1) == WIN ? "won" : "open"); }
        };
        int main() { Game().play(); }
        """;
    try (Driver driver = open("game.cpp", source)) {
      assertThat(last(driver, new Script(1, List.of())).printed()).isEqualTo("open");
    }
  }

  @Test
  void playsAProgramInC() {
    try (Driver driver =
        open(
            "game.c",
            """
            #include <stdio.h>
            #include <Windows.h>
            void system(char *command);
            int runs, index;
            int depth(int n) { return depth(n + 1) + 1; }
            main() {
              int row, column; char word[20], c;
              switch (getch()) {
                case 'r':
                  printf("run %d", ++runs);
                  printf("%d", scanf("%d,%d", &row, &column) + row + column);
                  scanf("%c", &c); printf("[%c]", c);
                  scanf_s("%s", word, 20); Sleep(60000); system("CLS"); puts(word);
                  fflush(stdin); gets(word); printf("%s%c", word, 179);
                  exit(0);
                case 'f': while (scanf("%d", &row) != 1) puts("Again");
                case 'd': srand(time(NULL)); printf("%d %ld", rand(), (long) time(0)); break;
                case 's': fputs("won", fopen("scores", "a")); fflush(NULL);
                  fgets(word, 20, fopen("scores", "r")); printf(word); break;
                default: overflow();
              }
            }
            void overflow() { depth(0); }
            """)) {
      for (int run = 0; run < 2; run++) {
        List<Screen> screens = screensOf(driver, typing("r", "1,", "2", "é dropped", "a b", "x"));
        assertThat(printedBy(screens)).containsExactly("", "run 1", "", "5[\n]", "\fé\n", "a b|");
        assertThat(screens.get(0).ending()).isEqualTo(Ending.AWAITS_KEY);
        assertThat(screens.get(1).ending()).isEqualTo(Ending.AWAITS_TEXT);
        assertThat(screens.get(5).ending()).isEqualTo(Ending.EXITED);
        assertThat(last(driver, typing("s")).printed()).isEqualTo("won");
      }
      assertThat(last(driver, typing("f", "word")).ending()).isEqualTo(Ending.TIMED_OUT);
      assertThat(last(driver, typing("")).trouble().message()).contains("endless recursion");
      String drawn = last(driver, typing("d")).printed();
      assertThat(last(driver, typing("d")).printed()).isEqualTo(drawn);
      assertThat(last(driver, new Script(2, typing("d").actions())).printed().split(" "))
          .doesNotContain(drawn.split(" "));
    }
  }

  @Test
  void playsAProgramInCppAsCoursesWriteIt() {
    try (Driver driver =
        open(
            "game.cpp",
            """
            #include "stdafx.h"
            #include <bits\\stdc++.h>
            #include "Lib\\BOARD.H"
            using namespace std;
            int count = 0; const int size = 3;
            string greet() { cout << "Hi "; }
            struct Early { Early() { greet(); sleep(9); } void sleep(int n) { Sleep(n); } } early;
            void list() {}
            main(int argc, const char *argv[]) {
              ios::sync_with_stdio(false);
              vector<int> cells(size); string rest;
              this_thread::sleep_for(chrono::hours(1));
              cin >> cells[0] >> count; getline(cin, rest);
              mt19937 dice{random_device{}()};
              cout << twice(cells[0]) + count + cells.size() << rest << endl;
              cin.get();
              return cells.at(size);
            }
            """,
            SourceFile.of("lib/board.h", "int twice(int n);"),
            SourceFile.of(
                "lib/board.cpp", "#include \"board.h\"\nint twice(int n) { return 2 * n; }"))) {
      List<Screen> screens = screensOf(driver, typing("10", "1 more", ""));
      assertThat(printedBy(screens)).containsExactly("Hi ", "", "24 more\n", "");
      assertThat(screens.get(3).ending()).isEqualTo(Ending.THREW);
    }
  }

  @Test
  void listsAndCallsAProgramInC23() {
    try (Driver driver =
        open(
            "game.c",
            """
            #define BLANK '-'
            constexpr int SIZE = 3;
            typedef enum { CROSS, NOUGHT } Seed;
            char board[SIZE][SIZE], name[80]; bool over; const char *labels[2];
            void not_handed_in(int);
            void clear(void) { for (auto i = 0; i < 9; i++) board[i / 3][i % 3] = BLANK; }
            #ifdef _WIN32
            int corner(void) {
            #else
            [[nodiscard]] char corner(void) {
            #endif
              if (board[0][0] != '?') return board[0][0];
            }
            const char *play(char cells[][SIZE], Seed seed) {
              cells[1][1] = seed == CROSS ? 'X' : 'O';
              putchar(board[1][1]);
              over = true;
              return corner() == 'X' ? "corner" : nullptr;
            }
            int crash(int *cells) { return cells[0] / cells[1]; }
            int main() { char start[] = "123456789"; labels[0] = ""; not_handed_in(1'000); }
            """)) {
      Listing listing = driver.listing();
      assertThat(listing.functions())
          .extracting(Listing.Signature::name)
          .containsExactly("clear", "corner", "play", "crash");
      assertThat(listing.variables())
          .extracting(variable -> variable.name() + ":" + variable.type())
          .containsExactly("board:text[][]", "over:boolean", "labels:text[]");
      assertThat(listing.enums())
          .containsExactly(json("[{'$symbol':'Seed.CROSS'},{'$symbol':'Seed.NOUGHT'}]").asList());
      assertThat(listing.starts()).containsExactly(json("['1','2','3','4','5','6','7','8','9']"));
      Listing.Body play = listing.bodies().get(3);
      assertThat(play.uses()).containsExactly("corner");
      assertThat(play.writes()).containsExactly(Value.of("X"), Value.of("O"));
      assertThat(play.compares()).containsExactly(new Value.Symbol("Seed.CROSS"), Value.of("X"));
      assertThat(play.returns()).containsExactly(Value.of("corner"));
      Trouble noReturn =
          new Trouble("corner() can reach its end without a return", "game.c", 13, "");
      assertThat(listing.warnings()).containsExactly(noReturn);

      String board = "[['X',' ',' '],[' ',' ',' '],[' ',' ',' ']]";
      String set = "{'board':" + board + "}";
      Reply reply = call(driver, "play", "[" + board + ",{'$symbol':'Seed.NOUGHT'}]", set);
      assertThat(reply.value()).isEqualTo(Value.of("corner"));
      assertThat(reply.changed()).containsExactly(4);
      assertThat(reply.printed()).isEqualTo("O");
      assertThat(reply.assigned()).isEqualTo(json("{'over':true}"));
      assertThat(call(driver, "play", "[" + board + ",0]", "{}").changed()).containsExactly(4);
      assertThat(call(driver, "crash", "[[1,0]]", "{}").trouble().message()).contains("by zero");
      assertThat(call(driver, "corner", "[]", "{}").value()).isEqualTo(Value.of("-"));
      assertThat(call(driver, "corner", "[]", set.replace('X', '?')).trouble()).isEqualTo(noReturn);
      assertThat(call(driver, "play", "[1,2]", "{}").trouble().isProgramsOwn()).isFalse();
      assertThat(last(driver, typing()).trouble().lacks()).isEqualTo("the function not_handed_in");
    }
  }

  @Test
  void callsMethodsOfCpp20AndLeavesOutWhatItCannotCall() {
    try (Driver driver =
        open(
            "game.cpp",
            """
            #include <string>
            #include <utility>
            #include <vector>
            namespace games {
            class Game {
              std::vector<std::string> rows;
              char mark;
              std::pair<int, std::pair<int, int>> odd() { return {}; }
              std::pair<int, int> move(const std::string &word);
             public:
              enum class Seed { X, O };
              Game(int size, char mark) : rows(size, "..."), mark{mark} {}
              Seed seed() { return mark == 'X' ? Seed::X : Seed::O; }
            };
            std::pair<int, int> Game::move(const std::string &word) {
              rows[2][1] = mark;
              return {2, word.starts_with("go")};
            }
            }
            """)) {
      assertThat(driver.listing().functions())
          .extracting(Listing.Signature::name)
          .containsExactly("Game.seed", "Game.move");
      assertThat(call(driver, "Game.seed", "[]", "{}").value())
          .isEqualTo(new Value.Symbol("Seed.X"));
      Reply reply =
          call(
              driver,
              "Game.move",
              "['go']",
              "{'Game.rows':[['.','.','.'],['.','.','.'],['.','.','.']]}");
      assertThat(reply.value()).isEqualTo(json("[2,1]"));
      assertThat(reply.changed()).containsExactly(7);
    }
  }

  @Test
  void joinsFilesByTheirIncludesAndAsALinkerWould() {
    List<SourceFile> files =
        List.of(
            SourceFile.of(
                "a/main.cpp",
                "#include \"BOARD.h\"\nvoid ask(); int main() { ask(); grid.draw(); }"),
            SourceFile.of("a/board.h", "class Board { void show(); };"),
            SourceFile.of("a/grid.cpp", "void Board::show() {}"),
            SourceFile.of("a/input.cpp", "void ask() {}"),
            SourceFile.of("a/draw.cpp", "void draw() {}"),
            SourceFile.of("b/input.cpp", "void ask() {}"),
            SourceFile.of("b/alone.c", "// #include \"board.h\"\nvoid ask() {} main() { ask(); }"),
            SourceFile.of("b/test.cpp", "#include <gtest/gtest.h>"));
    assertThat(toolchain.outline(files))
        .filteredOn(file -> !file.needs().isEmpty() || file.starts() || file.ignorable())
        .containsExactly(
            new Outline("a/main.cpp", List.of("a/board.h", "a/input.cpp"), true, false),
            new Outline("a/board.h", List.of("a/grid.cpp"), false, false),
            new Outline("b/alone.c", List.of(), true, false),
            new Outline("b/test.cpp", List.of(), false, true));
  }

  @Test
  void givesTheFirstErrorWithItsLineAndItsCause() {
    assertThatThrownBy(() -> open("a/game.c", "int turn;\nint main() {\n  turn = trun;\n}"))
        .isInstanceOfSatisfying(CannotCheck.class, error -> assertThat(error.line()).isEqualTo(3))
        .hasMessageContainingAll("a/game.c", "'trun'")
        .hasMessageNotContaining("ttt_");
    assertThatThrownBy(() -> open("game.c", "#include <graphics.h>\nint main() { initgraph(); }"))
        .hasMessageContaining("It needs graphics.h");
  }
}
