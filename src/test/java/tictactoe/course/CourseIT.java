package tictactoe.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;
import tictactoe.support.BrowserTest;
import tictactoe.support.Download;
import tictactoe.support.Toolbox;
import tictactoe.support.Widget;

/** The course as a reader meets it. */
class CourseIT extends BrowserTest {
  private static final List<String> LESSONS =
      List.of("board", "winner", "traps", "check", "loop", "minimax", "alpha-beta", "never-lose");
  private static final Duration LONGEST_CHECK = Duration.ofMinutes(3);

  @TempDir Path folder;
  private Widget check;

  @Test
  void theIndexAndEachLessonsLinksAgreeOnTheOrder() {
    browser.open("learn/index.html");
    List<WebElement> links = browser.driver.findElements(By.cssSelector(".course a"));
    assertThat(links)
        .map(link -> link.getDomProperty("href"))
        .isEqualTo(LESSONS.stream().map(this::address).toList());
    List<String> titles = links.stream().map(WebElement::getText).toList();
    for (int i = 0; i < LESSONS.size(); i++) {
      browser.load(address(LESSONS.get(i)));
      assertThat(browser.find(".kicker").getText()).isEqualTo("Lesson %d of 8", i + 1);
      assertThat(browser.find("h1").getText()).isEqualTo(titles.get(i));
      assertThat(browser.driver.findElements(By.cssSelector(".pager a")))
          .map(link -> link.getDomProperty("href"))
          .containsExactly(
              address(i == 0 ? "index" : LESSONS.get(i - 1)),
              address(i == LESSONS.size() - 1 ? "index" : LESSONS.get(i + 1)));
      assertThat(errorsOfTheTags()).as(LESSONS.get(i)).isNotEmpty().allMatch(""::equals);
    }
  }

  @ParameterizedTest
  @EnumSource
  void allTheCodeIsInTheLanguagePickedAtTheStart(Workbook workbook) {
    followIn(workbook);
    open("check");
    assertThat(code()).isEqualTo(workbook.read("winner-starter"));
    open("loop");
    assertThat(code()).isEqualTo(workbook.read("game-starter"));
    assertThat(listings()).containsExactly(workbook.read("game-solution"));
    open("minimax");
    assertThat(code()).isEqualTo(workbook.read("player-starter"));
    assertThat(listings())
        .containsExactly(workbook.read("minimax"), workbook.read("player-solution"));
    open("alpha-beta");
    assertThat(listings()).containsExactly(workbook.read("alpha-beta"));
  }

  @Test
  void theLanguagePickedLastHoldsEverywhere() {
    open("minimax");
    new Select(check.part("source-language")).selectByVisibleText("Python");
    browser.await(() -> browser.find("#course-language").getDomProperty("value"), "python");
    assertThat(browser.find(".listing:not([hidden])").getText()).startsWith("def minimax");
    for (Workbook later : List.of(Workbook.C, Workbook.JAVASCRIPT)) {
      followIn(later);
      open("minimax");
      assertThat(code()).isEqualTo(later.read("player-starter"));
    }
  }

  @Test
  void codeThatTheFirstReleaseSavedOpens() {
    browser.run(
        """
        localStorage['tic-tac-toe.course'] = 'v1 python';
        localStorage['tic-tac-toe.code.winner.python'] = 'v1\\n# my winner';
        localStorage['tic-tac-toe.code.player.python'] = 'v1\\n# my player';
        """);
    open("check");
    assertThat(code()).isEqualTo("# my winner");
    open("minimax");
    assertThat(code()).isEqualTo("# my player");
  }

  @Test
  void everyExerciseWorksToItsEndInJavaScript() {
    doEveryExercise(Workbook.JAVASCRIPT, this::checkInThePage);
  }

  @Tag("long")
  @ParameterizedTest
  @EnumSource(names = {"PYTHON", "C", "CPP"})
  void everyExerciseWorksToItsEndInThePage(Workbook workbook) {
    doEveryExercise(workbook, this::checkInThePage);
  }

  @Tag("long")
  @Test
  void everyExerciseWorksToItsEndInJavaByThePanelsLine() throws IOException {
    String jar = "tic-tac-toe-1.0.0.jar";
    Files.copy(Path.of("target/webapp", jar), folder.resolve(jar));
    doEveryExercise(Workbook.JAVA, this::checkByThePanelsLine);
  }

  private void doEveryExercise(Workbook workbook, Supplier<String> verdict) {
    followIn(workbook);
    open("check");
    assertThat(verdict.get()).contains("5,273 of 5,478", "three empty cells in a line");
    setCode(workbook.winnerStepByStep().get(3));
    assertThat(verdict.get()).contains("All 5,478 boards pass");
    open("loop");
    assertThat(verdict.get()).contains("Your game breaks a rule", "This cell is taken");
    setCode(workbook.finishedGame());
    assertThat(verdict.get()).contains("games are played rightly");
    open("minimax");
    assertThat(verdict.get()).contains("can be beaten");
    setCode(workbook.minimaxPlayer());
    assertThat(verdict.get()).contains("No line of play beats");
    open("alpha-beta");
    assertThat(code()).isEqualTo(workbook.minimaxPlayer());
    setCode(workbook.alphaBetaPlayer());
    assertThat(verdict.get()).contains("No line of play beats");
  }

  private String checkInThePage() {
    check.listen("checked");
    check.click("run");
    new WebDriverWait(browser.driver, LONGEST_CHECK)
        .until(ignored -> !check.heard().equals("[]") || !check.text("error").isEmpty());
    return check.status() + "\n" + check.text("report") + check.text("error");
  }

  private String checkByThePanelsLine() {
    Download saved = browser.download(() -> check.click("save-code"));
    try {
      Files.writeString(folder.resolve(saved.name()), saved.text());
    } catch (IOException e) {
      throw new AssertionError(e);
    }
    return Toolbox.attempt(folder, "sh", "-c", check.text("command")).output();
  }

  private void followIn(Workbook workbook) {
    browser.open("learn/index.html");
    new Select(browser.find("#course-language")).selectByVisibleText(workbook.label);
  }

  private String address(String lesson) {
    return browser.address("webapp/learn/" + lesson + ".html");
  }

  private void open(String lesson) {
    browser.load(address(lesson));
    check = browser.widget("tic-tac-toe-check");
  }

  private String code() {
    return ((String) browser.run("return arguments[0].code", check.element())).strip();
  }

  private void setCode(String code) {
    browser.run("arguments[0].code = arguments[1]", check.element(), code);
  }

  /** Those that show once every solution is open. */
  private List<String> listings() {
    browser.driver.findElements(By.tagName("summary")).forEach(WebElement::click);
    return browser.driver.findElements(By.cssSelector(".listing")).stream()
        .filter(WebElement::isDisplayed)
        .map(listing -> listing.getDomProperty("textContent"))
        .toList();
  }

  private List<String> errorsOfTheTags() {
    List<String> errors = new ArrayList<>();
    for (String tag : List.of("", "-board", "-replay", "-scan", "-tree", "-puzzle", "-check")) {
      for (WebElement element : browser.driver.findElements(By.tagName("tic-tac-toe" + tag))) {
        Widget widget = new Widget(browser, element);
        browser.await(() -> !widget.all(".body:not([aria-busy])").isEmpty());
        errors.add(widget.text("error"));
      }
    }
    return errors;
  }
}
