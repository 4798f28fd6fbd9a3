package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import tictactoe.support.Axe;
import tictactoe.support.BrowserTest;
import tictactoe.support.Toolbox;

/** The pages of {@code --report}, opened from the disk as a teacher would. */
class HandBackIT extends BrowserTest {
  private static final String MARKUP = "</pre><h4>Hello</h4><script>document.title=1</script>";

  @TempDir static Path root;

  private static Path report;

  @BeforeAll
  static void markTheClass() throws Exception {
    Toolbox.require("python3", "python3");
    ClassFolder folder = new ClassFolder(root);
    String faulty = Games.missingALine("game.py");
    folder.add("Ada Byron_1_assignsubmission_file_/game.py", Games.right("game.py"));
    folder.add("Bob Moss_2_assignsubmission_file_/game.py", faulty.replace("choose", MARKUP));
    folder.add("Cy O'Hara & Co_3_assignsubmission_file_/game.py", faulty);
    folder.add("Di Lane_4_assignsubmission_file_/essay.pdf", "");
    folder.add("README.md", "");
    folder.add("report/Ada-Byron-1.html", "The teacher's own");
    report = root.resolve("report");
    assertThat(folder.check("--report", report.toString()).exitCode()).isEqualTo(1);
  }

  @Test
  void theGradebookOpensInASpreadsheet() throws Exception {
    assertThat(Files.readString(report.resolve("results.csv")))
        .startsWith(
            "\ufeffsubmission,language,result,mistake,function,line,message,"
                + "student,id,checked,remarks,moves,files\r\n")
        .contains(",Ada Byron,1,game winner,,,game.py\r\n")
        .containsPattern(",Bob Moss,2,game winner,,\\d( \\| \\d){4},game.py\r\n")
        .hasLineCount(5);
  }

  @Test
  void aFileOfTheTeachersIsNotOverwritten() {
    assertThat(report.resolve("Ada-Byron-1.html")).hasContent("The teacher's own");
    assertThat(report.resolve("Ada-Byron-1-2.html")).content().contains("Ada Byron");
  }

  @Test
  void theClassPageCountsTheMistakesAndLeadsToEachStudent() {
    browser.driver.get(report.resolve("index.html").toUri().toString());
    assertThat(text("main")).contains("1 of 4 passed", "README.md");
    assertThat(text(".causes li")).startsWith("2\nmissed-line");
    browser.driver.findElement(By.linkText("Cy O'Hara & Co")).click();
    assertThat(text("h1")).endsWith("Cy O'Hara & Co");
  }

  @Test
  void aStudentsPageShowsTheGameAndNamesNoOneElse() throws Exception {
    Path page = report.resolve("Bob-Moss-2.html");
    browser.driver.get(page.toUri().toString());
    assertThat(browser.driver.findElements(By.cssSelector(".boards:first-of-type svg"))).hasSize(5);
    assertThat(text(".moves"))
        .matches("To see it, type these, with Enter after each: \\d( · \\d){4}");
    assertThat(text(".held")).contains("A taken cell keeps its mark");
    assertThat(text("pre")).contains(MARKUP);
    assertThat(browser.driver.findElements(By.cssSelector("h4, script, [href], [src]"))).isEmpty();
    assertThat(Files.readString(page)).doesNotContain("Ada", "O'Hara", "Lane", root.toString());
  }

  @Test
  void axeFindsNothing() throws Exception {
    for (String page : List.of("index.html", "Bob-Moss-2.html", "Di-Lane-4.html")) {
      browser.driver.get(report.resolve(page).toUri().toString());
      assertThat(Axe.violations(browser)).as(page).isEmpty();
    }
  }

  private String text(String selector) {
    WebElement element = browser.driver.findElement(By.cssSelector(selector));
    return element.getText();
  }
}
