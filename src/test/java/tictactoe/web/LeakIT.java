package tictactoe.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tictactoe.support.BrowserTest;

class LeakIT extends BrowserTest {
  private static final String ADD_PLAY_AND_REMOVE =
      """
      (async () => {
        const ends = ['', '', '', '', '', '-board', '-scan', '-tree', '-puzzle', '-check'];
        for (let i = 0; i < 1000; i++) {
          const tag = document.createElement('tic-tac-toe' + ends[i % ends.length]);
          Object.assign(tag, {board: 'XO./.X./...', opponent: 'best', analysis: true, editable: true});
          document.body.append(tag);
          tag.shadowRoot.querySelector('[part~=play],[part~=answer-x],button')?.click();
          tag.play?.(8);
          tag.remove();
        }
        // A scan that plays to its end outlasts every timer that the removed elements had set.
        const clock = document.body.appendChild(document.createElement('tic-tac-toe-scan'));
        clock.board = 'XO./XO./X..';
        clock.shadowRoot.querySelector('[part~=play]').click();
        await new Promise(done => clock.addEventListener('step', e => e.detail.done && done()));
        clock.remove();
        return true;
      })()
      """;

  private record Usage(long nodes, long listeners, long heap) {}

  /** The first thousand only warm the script up. */
  @Test
  void aThousandElementsLeaveNothingBehind() {
    assumeTrue(browser.isChromium(), "needs Chromium's DevTools");
    browser.showTag("tic-tac-toe-check", ""); // So that its script has loaded.
    Usage before = useAThousand();
    Usage after = useAThousand();
    System.out.println("Before: " + before + "; after: " + after);
    assertThat(after.nodes).isLessThanOrEqualTo(before.nodes);
    assertThat(after.listeners).isLessThanOrEqualTo(before.listeners);
    assertThat(after.heap - before.heap).isLessThan(200_000);
  }

  private Usage useAThousand() {
    browser.json(ADD_PLAY_AND_REMOVE);
    browser.json("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    for (int pass = 0; pass < 3; pass++) {
      browser.devTools("HeapProfiler.collectGarbage", Map.of());
    }
    Map<String, Object> dom = browser.devTools("Memory.getDOMCounters", Map.of());
    Object heap = browser.devTools("Runtime.getHeapUsage", Map.of()).get("usedSize");
    return new Usage(number(dom.get("nodes")), number(dom.get("jsEventListeners")), number(heap));
  }

  private static long number(Object value) {
    return ((Number) value).longValue();
  }
}
