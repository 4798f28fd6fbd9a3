package tictactoe.cli.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Played.clicking;
import static tictactoe.support.Played.last;
import static tictactoe.support.Played.printedBy;
import static tictactoe.support.Played.screensOf;
import static tictactoe.support.Played.typing;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Trouble;
import tictactoe.cli.process.Workspaces;

/** Whole Java programs, as the driver runs them. */
class JavaPlayTest {
  private static final Workspaces WORKSPACES = new Workspaces();

  @AfterAll
  static void end() {
    WORKSPACES.close();
  }

  /** The first action picks a case, so that one process serves many. */
  private static Driver open(String members, SourceFile... beside) {
    String source =
        "import java.io.*; import java.nio.file.*; import java.util.*; import javax.swing.*;"
            + " import java.awt.GridLayout; import java.awt.event.*; public class Game {"
            + members
            + "}";
    List<SourceFile> files = new ArrayList<>(List.of(SourceFile.of("src/Game-1.java", source)));
    files.addAll(List.of(beside));
    return new JavaToolchain(WORKSPACES).open(new Program(Language.JAVA, files, List.of()));
  }

  @Test
  void waitsWhereTheProgramReadsAndStartsEachRunAfresh() {
    try (Driver driver =
        open(
            """
            static int runs;
            void main() throws Exception {
              System.out.print("run " + ++runs);
              Scanner in = new Scanner(System.in);
              System.out.print(in.nextInt() + in.nextInt());
              Thread.sleep(60_000);
              new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
              System.out.print(new BufferedReader(new InputStreamReader(System.in)).readLine());
              System.out.print(System.console().readLine("é?"));
              System.exit(0);
            }
            """)) {
      for (int run = 0; run < 2; run++) {
        List<Screen> screens = screensOf(driver, typing("1", "2", "a", "b", "unread"));
        assertThat(printedBy(screens)).containsExactly("run 1", "", "3\f", "aé?", "b");
        assertThat(screens.get(0).ending()).isEqualTo(Ending.AWAITS_TEXT);
        assertThat(screens.get(4).ending()).isEqualTo(Ending.EXITED);
      }
    }
  }

  @Test
  void stopsWhatWouldGoOnForEver() {
    try (Driver driver =
        open(
            """
            static int ask(Scanner in) { try { return in.nextInt(); } catch (Throwable t) { return ask(in); } }
            public static void main(String[] args) {
              Scanner in = new Scanner(System.in);
              switch (in.nextLine()) {
                case "swallow" -> { while (true) try { in.nextLine(); } catch (Throwable t) {} }
                case "recurse" -> ask(in); case "close" -> { in.close(); new Scanner(System.in).next(); }
                case "flood" -> { while (true) try { System.out.println("Again"); } catch (Error e) {} }
                case "eat" -> { List<long[]> all = new ArrayList<>(); while (true) all.add(new long[1 << 22]); }
                default -> System.out.println(args[9]);
              }
            }
            """)) {
      assertThat(last(driver, typing("swallow", "a")).ending()).isEqualTo(Ending.AWAITS_TEXT);
      assertThat(last(driver, typing("recurse")).ending()).isEqualTo(Ending.AWAITS_TEXT);
      assertThat(last(driver, typing("close")).trouble().message()).startsWith("NoSuchElement");
      assertThat(last(driver, typing("flood")).ending()).isEqualTo(Ending.TIMED_OUT);
      assertThat(last(driver, typing("eat")).ending()).isEqualTo(Ending.ENDED);
      assertThat(last(driver, typing("crash")).trouble())
          .isEqualTo(
              new Trouble(
                  "ArrayIndexOutOfBoundsException: Index 9 out of bounds for length 0",
                  "src/Game-1.java",
                  9,
                  ""));
    }
  }

  @Test
  void aThreadThatPausesOutlastsTheListenerThatStartedIt() {
    try (Driver driver =
        open(
            """
            public static void main(String[] args) {
              JButton button = new JButton();
              button.addActionListener(event -> {
                new Thread(() -> {
                  try { Thread.sleep(1500); } catch (InterruptedException e) {}
                  button.setText("Moved");
                }).start();
                for (int i = 0; i < 50_000_000; i++) Math.sqrt(i);
                button.setText("Thinking");
              });
              JFrame frame = new JFrame();
              frame.add(button);
              frame.setVisible(true);
            }
            """)) {
      assertThat(last(driver, new Script(1, List.of(new Action.Press(0)))).views())
          .extracting(Screen.View::text)
          .containsExactly("Thinking", "Moved");
    }
  }

  @Test
  void theSeedDecidesEveryKindOfChance() {
    try (Driver driver =
        open(
            """
            public static void main(String[] args) {
              List<Integer> cells = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
              Collections.shuffle(cells);
              java.util.function.DoubleSupplier random = Math::random;
              System.out.print(cells + ";" + random.getAsDouble() + ";" + new Random().nextInt() + ";"
                  + new Random(System.nanoTime()).nextInt() + ";" + new Random(new Date().getTime()).nextInt()
                  + ";" + java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 1 << 30)
                  + ";" + new java.security.SecureRandom().nextInt());
            }
            """)) {
      String[] first = last(driver, new Script(1, List.of())).printed().split(";");
      assertThat(last(driver, new Script(1, List.of())).printed().split(";")).isEqualTo(first);
      assertThat(last(driver, new Script(2, List.of())).printed().split(";"))
          .hasSize(7)
          .doesNotContain(first);
    }
  }

  @Test
  void keepsAProgramToItsFolderAndForgetsWhatARunWrote() {
    try (Driver driver =
        open(
            """
            public static void main(String[] args) throws Exception {
              switch (new Scanner(System.in).nextLine()) {
                case "scores" -> {
                  try (Writer out = new FileWriter("scores.txt", true)) { out.write("won"); }
                  System.out.print(Files.readString(Path.of("scores.txt")));
                }
                case "resource" -> System.out.print(new Scanner(Game.class.getResourceAsStream("title.txt")).next());
                case "caught" -> {
                  try { Files.readString(Path.of("../program.json")); } catch (IOException e) { System.out.print("no "); }
                  System.out.print(new File("../program.json").exists());
                }
                case "missing" -> new FileReader("names.txt");
                default -> Game.class.getMethod("main", String[].class).invoke(null);
              }
            }
            """,
            SourceFile.of("src/title.txt", "Noughts"))) {
      assertThat(last(driver, typing("scores")).printed()).isEqualTo("won");
      assertThat(last(driver, typing("scores")).printed()).isEqualTo("won");
      assertThat(last(driver, typing("resource")).printed()).isEqualTo("Noughts");
      assertThat(last(driver, typing("caught")).printed()).isEqualTo("no false");
      assertThat(last(driver, typing("missing")).trouble().lacks()).isEqualTo("names.txt");
      assertThat(last(driver, typing("reflect")).trouble().lacks())
          .isEqualTo("java.lang.reflect.Method.invoke");
    }
  }

  @Test
  void timeStandsStillForASearchAndPassesForALoopThatWaits() {
    try (Driver driver =
        open(
            """
            public static void main(String[] args) {
              long start = System.nanoTime();
              for (int node = 0; node < 500_000; node++) System.nanoTime();
              System.out.print(System.nanoTime() - start);
              while (System.nanoTime() - start < 3e9) {}
            }
            """)) {
      Screen screen = last(driver, new Script(1, List.of()));
      assertThat(screen.printed()).isEqualTo("0");
      assertThat(screen.ending()).isEqualTo(Ending.RETURNED);
    }
  }

  @Test
  void aMenusShortcutNeedsNoScreen() {
    try (Driver driver =
        open(
            """
            public static void main(String[] args) {
              int mask = java.awt.Toolkit.getDefaultToolkit().getMenuShortcutKeyMask();
              System.out.print(KeyStroke.getKeyStroke(KeyEvent.VK_N, mask));
            }
            """)) {
      assertThat(last(driver, new Script(1, List.of())).printed()).isEqualTo("ctrl pressed N");
    }
  }

  @Test
  void pressesAWindowsButtonsWhereTheyLieAndRunsItsTimers() {
    try (Driver driver =
        open(
            """
            static class Frame extends JFrame {
              JLabel status = new JLabel("Go");
              Frame() {
                super("Title");
                JPanel grid = new JPanel(null);
                for (int i = 8; i >= 0; i--) {
                  JButton cell = new JButton();
                  cell.setBounds(i % 3 * 50, i / 3 * 50, 50, 50);
                  String name = "cell " + i;
                  cell.addActionListener(e -> {
                    cell.setText("X");
                    cell.setEnabled(false);
                    JOptionPane.showMessageDialog(this, name);
                    javax.swing.Timer later = new javax.swing.Timer(900, t -> status.setText("Later"));
                    later.setRepeats(false);
                    later.start();
                  });
                  grid.add(cell);
                }
                JButton quit = new JButton("Quit");
                quit.addActionListener(e -> dispose());
                add(grid);
                add(status, "North");
                add(quit, "South");
                setLocationRelativeTo(null);
              }
            }
            public static void main(String[] args) { SwingUtilities.invokeLater(() -> new Frame().setVisible(true)); }
            """)) {
      Script script = clicking(2, 2).then(List.of(new Action.Press(0)));
      List<Screen> screens = screensOf(driver, script);
      assertThat(screens)
          .extracting(Screen::ending)
          .containsExactly(
              Ending.AWAITS_CLICK, Ending.AWAITS_CLICK, Ending.AWAITS_CLICK, Ending.RETURNED);
      assertThat(screens.get(0).controls()).containsExactly(new Screen.Control("Quit", false));
      assertThat(screens.get(1).views())
          .extracting(Screen.View::text)
          .containsExactly("Title\nGo\nQuit\ncell 2", "Title\nGo\nQuit", "Title\nLater\nQuit");
      assertThat(screens.get(2).views()).hasSize(1);
      assertThat(screens.get(2).views().get(0).cells())
          .extracting(Screen.Cell::text)
          .containsExactly("", "", "X", "", "", "", "", "", "");
    }
  }
}
