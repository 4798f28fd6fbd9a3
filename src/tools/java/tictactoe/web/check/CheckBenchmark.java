package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Times the check's page from a click to the report. */
class CheckBenchmark extends LearnerAtTheCheck {
  private static final int RUNS = 5;
  private static final String CLICK_TO_REPORT =
      """
      const [check] = arguments, start = performance.now();
      check.shadowRoot.querySelector('[part~=run]').click();
      return new Promise(done =>
        check.addEventListener('checked', () => done(performance.now() - start), {once: true}));
      """;

  @Test
  void print() {
    open("check.html");
    System.out.printf(
        "%n| Click to report (ms) | First | Median of %d more |%n|---|---|---|%n", RUNS);
    row("a function", "JavaScript", "winner", Programs.TWO_WINNERS);
    row("a function", "Python", "winner", Programs.PYTHON_GAME);
    row("a console game", "JavaScript", "program", Programs.CONSOLE_GAME);
    row("a page", "HTML", "program", Programs.pageWith(Programs.PAGE_SCRIPT));
  }

  private void row(String kind, String language, String task, String program) {
    browser.run("arguments[0].task = arguments[1]", check.element(), task);
    pick("source-language", language);
    setCode(program);
    long first = time();
    long median = Stream.generate(this::time).limit(RUNS).sorted().toList().get(RUNS / 2);
    System.out.printf("| %s in %s | %d | %d |%n", kind, language, first, median);
  }

  private long time() {
    long time = ((Number) browser.run(CLICK_TO_REPORT, check.element())).longValue();
    assertThat(check.part("status").getDomAttribute("data-passed")).isEqualTo("true");
    return time;
  }
}
