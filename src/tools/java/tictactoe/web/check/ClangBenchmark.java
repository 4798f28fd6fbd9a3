package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TimerTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tictactoe.cli.Games;

/** Times C and C++ in the tab from a click to the report, and weighs the browser meanwhile. */
@Tag("long")
class ClangBenchmark extends LearnerAtTheCheck {
  private static final int RUNS = 3;
  private static final String CLICK_TO_REPORT =
      """
      const [check] = arguments, start = performance.now();
      check.shadowRoot.querySelector('[part~=run]').click();
      return new Promise(done =>
        check.addEventListener('checked', () => done(performance.now() - start), {once: true}));
      """;
  private static final String BODY =
      """
       {
        for (const char *l = "012345678036147258048246"; *l; l += 3) {
          char mark = board[l[0] - '0'];
          if (mark != ' ' && mark == board[l[1] - '0'] && mark == board[l[2] - '0']) return mark;
        }
        return ' ';
      }
      """;

  private volatile long mostMegabytes;

  @Test
  void print() {
    show("fit", "");
    long before = megabytes();
    System.out.printf(
        "%n| Click to report (ms) | First | Median of %d more | Target |%n|---|---|---|---|%n",
        RUNS);
    row(
        "a function in C, first with the download",
        "c",
        "winner",
        "char winner(char *board)" + BODY,
        "3000");
    row(
        "a function in C++ with <iostream>",
        "cpp",
        "winner",
        "#include <iostream>\n#include <vector>\nusing namespace std;\n"
            + "char winner(const vector<char>& board)"
            + BODY
            + "int main() { cout << winner(vector<char>(9, ' ')); }",
        "8000");
    row("a game in C", "c", "program", Games.right("game.c"), "");
    row("a game in C++", "cpp", "program", Games.right("game.cpp"), "");
    System.out.printf("The browser's memory: %d MB before, at most %d MB%n", before, mostMegabytes);
  }

  private void row(String kind, String language, String task, String program, String target) {
    browser.run(
        "Object.assign(arguments[0], {language: arguments[1], task: arguments[2]})",
        check.element(),
        language,
        task);
    setCode(program);
    long first = time();
    long median = Stream.generate(this::time).limit(RUNS).sorted().toList().get(RUNS / 2);
    System.out.printf("| %s | %d | %d | %s |%n", kind, first, median, target);
  }

  private long time() {
    java.util.Timer scales = new java.util.Timer(true);
    scales.schedule(
        new TimerTask() {
          @Override
          public void run() {
            mostMegabytes = Math.max(mostMegabytes, megabytes());
          }
        },
        0,
        200);
    long time = ((Number) browser.run(CLICK_TO_REPORT, check.element())).longValue();
    scales.cancel();
    assertThat(check.part("status").getDomAttribute("data-passed")).isEqualTo("true");
    return time;
  }

  /** What the browser's processes hold of their own, on Linux. */
  private static long megabytes() {
    return ProcessHandle.current().descendants().mapToLong(ClangBenchmark::kilobytesOf).sum()
        / 1000;
  }

  private static long kilobytesOf(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("RssAnon:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
