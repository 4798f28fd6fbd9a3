package tictactoe.web.check;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** What the tests of {@code <tic-tac-toe-check>} share: the things that a learner does to it. */
abstract class LearnerAtTheCheck extends BrowserTest {
  static final String ALL_PASS = "All 5,478 boards pass";

  Widget check;

  void show(String attributes, String content) {
    browser.show("<tic-tac-toe-check " + attributes + ">" + content + "</tic-tac-toe-check>");
    check = browser.widget("tic-tac-toe-check");
  }

  /** Opens a page of the site, and waits for its editor. */
  void open(String page) {
    browser.open(page);
    check = browser.widget("tic-tac-toe-check");
    editor();
  }

  void reload() {
    browser.driver.navigate().refresh();
    check = browser.widget("tic-tac-toe-check");
  }

  WebElement editor() {
    browser.await(() -> !check.all(".cm-content").isEmpty());
    return check.all(".cm-content").get(0);
  }

  String code() {
    return (String) browser.run("return arguments[0].code", check.element());
  }

  void setCode(String code) {
    browser.run("arguments[0].code = arguments[1]", check.element(), code);
  }

  /** Checks the code, and gives the headline or else the error. */
  String run() {
    check.click("run");
    return outcome();
  }

  String run(String code) {
    setCode(code);
    return run();
  }

  String outcome() {
    // A runtime may take longer to start than the usual patience, but a script may wait longer.
    browser.run(
        """
        const [status] = arguments;
        return new Promise(function look(done) {
          if (status.textContent === 'Working…') setTimeout(look, 20, done); else done();
        });
        """,
        check.part("status"));
    return check.status() + check.text("error");
  }

  /** Chooses files in the dialog that a button opens, and waits until their check has begun. */
  void choose(String input, Path... files) {
    WebElement field = check.all("input[" + input + "]").get(0);
    browser.run("arguments[0].hidden = false", field);
    field.sendKeys(Stream.of(files).map(Path::toString).collect(joining("\n")));
    browser.await(() -> check.part("files").isDisplayed());
  }

  /** Drops the file that an expression makes. */
  void drop(String file) {
    browser.run(
        """
        const drop = new Event('drop', {bubbles: true, cancelable: true});
        drop.dataTransfer = {files: [%s]};
        arguments[0].dispatchEvent(drop);
        """
            .formatted(file),
        check.part("source"));
  }

  void pick(String part, String option) {
    new Select(check.part(part)).selectByVisibleText(option);
  }

  String picked(String part) {
    return new Select(check.part(part)).getFirstSelectedOption().getDomProperty("text");
  }

  void shortcut(CharSequence key) {
    Keys modifier = System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL;
    new Actions(browser.driver).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  /** Pastes over the code, by way of the real clipboard. */
  void paste(String text) {
    copy(text);
    editor().click();
    shortcut("a");
    shortcut("v");
  }

  void copy(String text) {
    browser.run(
        """
        const field = document.body.appendChild(document.createElement('textarea'));
        field.value = arguments[0];
        field.focus();
        field.select();
        field.onblur = () => field.remove();
        """,
        text);
    shortcut("c");
  }
}
