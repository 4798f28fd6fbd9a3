package tictactoe.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** axe-core, run in the page itself. Its own runner opens a second window, which WebKit refuses. */
public final class Axe {
  private Axe() {}

  /** The rule, the markup and the cause of each fault in the open page. */
  public static List<?> violations(Browser browser) throws IOException {
    try (InputStream axe = Axe.class.getResourceAsStream("/axe.min.js")) {
      return (List<?>)
          browser.run(
              new String(axe.readAllBytes(), StandardCharsets.UTF_8)
                  + """
                  ;return axe.run({rules: {
                    'target-size': {enabled: true}, 'label-content-name-mismatch': {enabled: true},
                  }}).then(({violations}) => violations.flatMap(({id, nodes}) => nodes
                    // A lone "?" is a symbol, which WCAG 2.5.3 does not count as a label.
                    .filter(({html}) => id !== 'label-content-name-mismatch' || !html.includes(', ?"'))
                    .slice(0, 1).map(first => [id, first.html, first.failureSummary])));
                  """);
    }
  }
}
