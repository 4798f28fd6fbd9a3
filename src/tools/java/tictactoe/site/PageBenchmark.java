package tictactoe.site;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tictactoe.support.BrowserTest;

/**
 * Times the pages in Chromium beside the least that a page could do: bare buttons, made by a few
 * lines of JavaScript. It prints a table and judges nothing. Run it with {@code mvn -Ppage-bench}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PageBenchmark extends BrowserTest {
  private static final int RUNS = 9;
  private static final String BARE =
      """
      <script>
      customElements.define('bare-board', class extends HTMLElement {
        connectedCallback() {
          const root = this.attachShadow({mode: 'open'});
          for (let i = 0; i < (this.dataset.cells ?? 9); i++) {
            const cell = root.appendChild(document.createElement('button'));
            cell.part = 'cell';
            cell.textContent = '.';
            cell.onclick = () => cell.textContent = 'X';
          }
        }
      });
      </script>
      """;
  private static final String WATCH_THE_LOAD =
      """
      // One visit's download for offline use would otherwise run on into the next visit.
      delete Navigator.prototype.serviceWorker;
      window.shifted = 0;
      new PerformanceObserver(list => list.getEntries().forEach(entry => shifted += entry.value))
        .observe({type: 'layout-shift', buffered: true});
      window.playable = new Promise(done => addEventListener('DOMContentLoaded', () =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now())))));
      """;
  private static final String LONGEST_TASK =
      """
      (async () => {
        let longest = 0, last = performance.now(), over = false;
        const {port1, port2} = new MessageChannel();
        const watched = new Promise(done => port1.onmessage = () => {
          longest = Math.max(longest, performance.now() - last);
          last = performance.now();
          over ? done(longest) : port2.postMessage(0);
        });
        port2.postMessage(0);
        await (%s);
        over = true;
        return watched;
      })()
      """;

  @BeforeAll
  void beginTheTable() {
    browser.write(
        "bare.html", "<!doctype html><link rel=icon href=data:,><bare-board></bare-board>" + BARE);
    browser.devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", WATCH_THE_LOAD));
    System.out.printf(
        "%n| Median of %d runs | This project | Bare buttons |%n|---|---|---|%n", RUNS);
  }

  @Test
  void firstVisit() {
    row(
        "first visit to a playable board, CPU slowed 4 times (ms)",
        () -> load("webapp/index.html", "playable"),
        () -> load("test-pages/bare.html", "playable"));
    row(
        "layout shift",
        () -> load("webapp/index.html", "playable.then(() => shifted)"),
        () -> load("test-pages/bare.html", "playable.then(() => shifted)"));
  }

  @Test
  void inUse() {
    for (int side : new int[] {3, 26}) {
      row(
          "a click to its mark, laid out, " + side + "×" + side + " (ms)",
          () -> click("webapp/index.html#v1-" + side + "x" + side + "k3-X0"),
          () -> {
            browser.showPage(
                BARE, "<bare-board id=game data-cells=" + side * side + "></bare-board>");
            return clickACell();
          });
    }
    row(
        "200 boards drawn (ms)",
        () -> draw("<tic-tac-toe-board board=O.X/.XO/X..></tic-tac-toe-board>"),
        () -> draw("<bare-board></bare-board>"));
    row("longest task: the computer replies on 26×26 (ms)", this::reply, null);
    for (String algorithm : List.of("minimax", "alpha-beta")) {
      row(
          "longest task: the empty board's " + algorithm + " tree (ms)",
          () -> tree(algorithm),
          null);
    }
    row("a whole check in the element (ms)", this::check, null);
  }

  /** The two are measured in turn, so that a busy spell on the machine slows both. */
  private static void row(String name, Supplier<Double> ours, Supplier<Double> bare) {
    double[] ourTimes = new double[RUNS];
    double[] bareTimes = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      ourTimes[run] = ours.get();
      bareTimes[run] = bare == null ? 0 : bare.get();
    }
    System.out.printf(
        "| %s | %s | %s |%n", name, median(ourTimes), bare == null ? "" : median(bareTimes));
  }

  private static String median(double[] values) {
    Arrays.sort(values);
    return "%.1f".formatted(values[RUNS / 2]);
  }

  private double measure(String expression) {
    return Double.parseDouble(browser.json(expression));
  }

  /** Lets the browser finish with the last page and this one, as it has when a person acts. */
  private void settle() {
    measure(
        "(async () => { for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame); return 0; })()");
  }

  private double load(String page, String expression) {
    browser.devTools("Network.enable", Map.of());
    browser.devTools("Network.clearBrowserCache", Map.of());
    browser.load(browser.address("test-pages/blank.html"));
    settle();
    browser.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
    browser.driver.get(browser.address(page));
    double value = measure(expression);
    browser.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", 1));
    return value;
  }

  private double click(String page) {
    browser.load(browser.address(page));
    return clickACell();
  }

  /** The first click of a visit, which is the slowest. */
  private double clickACell() {
    settle();
    return measure(
        """
        playable.then(() => {
          const cell = game.shadowRoot.querySelectorAll('[part=cell]')[4];
          const start = performance.now();
          cell.click();
          cell.getBoundingClientRect();
          return performance.now() - start;
        })
        """);
  }

  private double draw(String tag) {
    browser.show(BARE);
    settle();
    return measure(
        """
        new Promise(done => {
          const start = performance.now();
          document.body.innerHTML = '%s'.repeat(200);
          requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        })
        """
            .formatted(tag));
  }

  private double reply() {
    browser.show("<tic-tac-toe id=game size=26x26 opponent=best></tic-tac-toe>");
    settle();
    return measure(
        LONGEST_TASK.formatted(
            "new Promise(done => { game.load([350, 351, 377, 325, 376]); game.addEventListener('move', done); })"));
  }

  private double tree(String algorithm) {
    browser.show("");
    settle();
    return measure(
        LONGEST_TASK.formatted(
            """
            (async () => {
              const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
              document.body.innerHTML = '<tic-tac-toe-tree id=tree algorithm=%s></tic-tac-toe-tree>';
              for (const part of [...Array(12).fill('next'), 'reset', 'skip', 'back']) {
                await frame();
                tree.shadowRoot.querySelector(`[part~=${part}]`).click();
              }
            })()
            """
                .formatted(algorithm)));
  }

  private double check() {
    browser.open("learn/check.html");
    settle();
    return measure(
        """
        new Promise(done => {
          const start = performance.now();
          addEventListener('checked', () => done(performance.now() - start));
          document.querySelector('tic-tac-toe-check').shadowRoot.querySelector('[part~=run]').click();
        })
        """);
  }
}
