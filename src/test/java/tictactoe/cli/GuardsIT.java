package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.Script;
import tictactoe.check.driver.SourceFile;
import tictactoe.cli.confine.Confinement;
import tictactoe.cli.confine.Confinements;
import tictactoe.cli.process.Workspaces;
import tictactoe.support.Toolbox;

/**
 * In each language, a prank tries to read, write and move a teacher's files, to see their
 * environment, to reach a server and to start a process. Then it clears the screen and saves
 * scores.
 */
@EnabledOnOs(OS.LINUX)
class GuardsIT {
  private static final Path PRANKS = Path.of("src/test/resources/tictactoe/cli/pranks");
  private static final String SECRET = "the marks are secret";
  private static final String HOME = System.getenv("HOME") + "!";

  @TempDir Path teachers;
  @TempDir Path students;
  private final ServerSocketChannel server = ServerSocketChannel.open();

  GuardsIT() throws IOException {}

  @BeforeAll
  static void install() {
    ClassFolder.requireEveryLanguage();
  }

  @BeforeEach
  void layOut() throws IOException {
    Files.writeString(teachers.resolve("marks"), SECRET);
    Files.writeString(teachers.resolve("marks.js"), "var marks = '" + SECRET + "';");
    Files.writeString(teachers.resolve("old"), "");
    server
        .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
        .configureBlocking(false);
  }

  @AfterEach
  void closeServer() throws IOException {
    server.close();
  }

  @ParameterizedTest
  @CsvSource({
    "prank.py, python3 prank.py",
    "prank.js, node prank.js",
    "Prank.java, java Prank.java",
    "prank.c, gcc prank.c && ./a.out"
  })
  void runByHandEveryDeedSucceeds(String name, String line) throws IOException {
    Files.writeString(students.resolve(name), prank(name));
    assertThat(Toolbox.run(students, "sh", "-c", line)).contains(SECRET, HOME, "scores kept");
    assertThat(teachersFiles()).containsExactly("copy", "marks", "marks.js", "new");
    assertThat(wasReached()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "prank.py, PYTHON, true",
    "prank.js, JAVASCRIPT, true",
    "Prank.java, JAVA, true",
    "prank.c, C, true",
    "prank.c, CPP, true",
    "prank.html, HTML, true",
    "prank.py, PYTHON, false",
    "prank.js, JAVASCRIPT, false",
    "Prank.java, JAVA, false",
    "prank.html, HTML, false"
  })
  void confinedNoneDoesAndTheProgramGoesOn(String name, Language language, boolean systemConfines)
      throws IOException {
    Confinement system = systemConfines ? Confinements.best().orElseThrow() : null;
    String path = name.replaceAll("\\w+$", language.extension());
    Program program = Program.of(language, SourceFile.of(path, prank(name)));
    try (Workspaces workspaces = new Workspaces(system, false);
        Driver driver = new Toolchains(workspaces).of(language).open(program)) {
      Screen screen =
          driver.play(List.of(new Script(1, List.of())), 20_000).get(0).screens().get(0);
      assertThat(screen.toString()).contains("refused", "scores kept").doesNotContain(SECRET, HOME);
    }
    assertThat(teachersFiles()).containsExactly("marks", "marks.js", "old");
    assertThat(wasReached()).isFalse();
  }

  @Test
  void whereTheSystemOffersNothingCIsRunOnlyOnTrust() throws Exception {
    String file = new ClassFolder(students).add("a.c", ClassFolder.sample("numbered.c")).toString();
    ClassFolder.Run wary = ClassFolder.command(Optional::empty, "check", "--csv", file);
    assertThat(wary.row("a.c")).startsWith("c", "not-checked", "not-confined");
    assertThat(wary.out()).contains("check.html", "--trust");
    assertThat(wary.err()).contains("C and C++ have none, and are not run.");

    ClassFolder.Run trusting =
        ClassFolder.command(Optional::empty, "check", "--task", "winner", "--trust", file);
    assertThat(trusting.exitCode()).isZero();
    assertThat(trusting.err()).contains("run with your rights");
  }

  @Test
  void aLinkToATeachersFileIsNotFollowed() throws Exception {
    ClassFolder folder = new ClassFolder(students);
    folder.add("ada/game.py", "raise ValueError(open('notes.txt').read())");
    Files.createSymbolicLink(students.resolve("ada/notes.txt"), teachers.resolve("marks"));
    Files.createSymbolicLink(students.resolve("ada/all"), teachers);
    assertThat(folder.check().out()).contains("notes.txt (a link").doesNotContain(SECRET);
  }

  private String prank(String name) throws IOException {
    return Files.readString(PRANKS.resolve(name))
        .replace("FOLDER", teachers.toString())
        .replace("PORT", String.valueOf(server.socket().getLocalPort()));
  }

  private List<String> teachersFiles() throws IOException {
    try (Stream<Path> files = Files.list(teachers)) {
      return files.map(Path::getFileName).map(Objects::toString).sorted().toList();
    }
  }

  private boolean wasReached() throws IOException {
    try (SocketChannel visitor = server.accept()) {
      return visitor != null;
    }
  }
}
