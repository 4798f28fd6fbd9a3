package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import tictactoe.support.Download;
import tictactoe.support.Toolbox;

/** Code that does not run in the page: the jar's three steps, and one answer a line. */
class OwnComputerIT extends LearnerAtTheCheck {
  private static final String HAS_WON =
      """
      public class Referee {
          static boolean wins(char[][] b, char m) {
              for (int i = 0; i < 3; i++) {
                  if (b[i][0] == m && b[i][1] == m && b[i][2] == m) return true;
                  if (b[0][i] == m && b[1][i] == m && b[2][i] == m) return true;
              }
              return b[1][1] == m && (b[0][0] == m && b[2][2] == m || b[0][2] == m && b[2][0] == m);
          }
      }
      """;

  @TempDir Path folder;

  @Test
  void theThreeStepsCheckJavaByTheExercisesConvention() throws IOException {
    show("language=java shape=rows asks=has-won marks='[\"$\",\"!\",\"_\"]'", "");
    assertThat(check.part("run").isDisplayed()).isFalse();
    setCode(HAS_WON);
    Download code = browser.download(() -> check.click("save-code"));
    assertThat(code).isEqualTo(new Download("Referee.java", HAS_WON));
    Files.writeString(folder.resolve(code.name()), code.text());

    WebElement link = check.part("get-jar");
    try (InputStream jar = URI.create(link.getDomProperty("href")).toURL().openStream()) {
      Files.copy(jar, folder.resolve(link.getDomAttribute("download")));
    }

    String jdk = Path.of(System.getProperty("java.home"), "bin").toString();
    String line = "PATH=\"" + jdk + ":$PATH\"; " + check.text("command");
    assertThat(Toolbox.run(folder, Toolbox.require("sh"), "-c", line))
        .contains(ALL_PASS, "\"$\"", "\"!\"");
  }

  @Test
  void anyLanguageAnswersTheBoardsOneALineEvenInUtf16() {
    show("", "");
    check.all(".answers summary").get(0).click();
    Download boards = browser.download(() -> check.click("save-boards"));
    browser.run("window.lines = arguments[0].trim().split('\\n')", boards.text());
    drop(
        """
        new File([Uint16Array.from(
          '\\ufeff' + lines.map(board => TicTacToe.judge(board).result + '\\r\\n').join(''),
          c => c.charCodeAt())], 'answers.txt')
        """);
    browser.await(check::status, ALL_PASS);
  }
}
