package tictactoe.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The jar, its sources and its Javadoc. */
class JarIT {
  private final Manual java = Manual.api().section("Java");

  private static final String SHADED_LIBRARIES = "tictactoe/cli/(picocli|asm)/.*";

  @Test
  void theProgramsInTheDocsRunAgainstTheJarAlone() {
    Folder folder = Folder.empty("packages/java-user");
    String launcher = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    assertThat(java.examples("java").get(0).code()).hasLineCount(5);
    for (Manual.Example program : java.examples("java")) {
      folder.append(program.file(), program.code());
      assertThat(folder.run(launcher, "-cp", Shipped.archive(".jar").toString(), program.file()))
          .isEqualTo(program.output());
    }
  }

  @Test
  void theJarChecksAFileAndExitsWithZeroIfItPasses() {
    Folder folder = Folder.empty("packages/teacher");
    String launcher = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path program = Path.of("src/test/resources/tictactoe/cli/programs/Text.java").toAbsolutePath();
    String jar = Shipped.archive(".jar").toString();
    List<String> lines =
        folder.run(launcher, "-jar", jar, "check", "--function", "Text.hasLine", "" + program);
    assertThat(String.join("\n", lines))
        .contains("Text.java: pass", "All 5,478 boards pass", "1 of 1 passed");
  }

  @Test
  void theSourcesAreThoseOfTheJar() throws IOException {
    assertThat(classesIn("-sources.jar", ".java"))
        .contains("tictactoe/core/Judge")
        .containsExactlyInAnyOrderElementsOf(
            classesIn(".jar", ".class").stream()
                .filter(name -> !name.matches(SHADED_LIBRARIES))
                .toList());
  }

  @Test
  void theJavadocHasOnlyThePublicPackages() throws IOException {
    assertThat(classesIn("-javadoc.jar", ".html").stream().map(name -> name.split("/\\w+$")[0]))
        .containsOnly(
            "tictactoe/core", "tictactoe/notation", "tictactoe/engine", "tictactoe/lesson");
  }

  @Test
  void theDocsNameEveryPublicClass() throws IOException {
    assertThat(classesIn("-javadoc.jar", ".html"))
        .isNotEmpty()
        .allSatisfy(name -> assertThat(java.text()).contains(name.replaceAll(".*/", "`") + "`"));
  }

  private static List<String> classesIn(String archive, String extension) throws IOException {
    return Shipped.filesIn(archive).stream()
        .filter(name -> name.matches("tictactoe(/[a-z]+)+/[A-Z]\\w*\\" + extension))
        .map(name -> name.replace(extension, ""))
        .toList();
  }
}
