package tictactoe.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.core.Rules;

class SaveFuzz {
  private static final List<String> NAMES = List.of("game", "scores", "preferences", "discarded");

  static Stream<String> samples() {
    return Stream.of(
        "v1 4711 hard X v1-4x4k3-X2-bbaacc",
        "v2 4711 hard X v1-4x4k3-X2-bbaacc easy",
        "v1 17 23\nmedium 3x3k3 1 0 0",
        "v2 17 23\nmedium 3x3k3 1 0 0 W1",
        "v1 es true",
        "v2 es true false turns",
        "v2 true\nv2 12 hard O v1-3x3k3-X1-cc -\n\nv2\nhard 3x3k3 1 0 0 W1",
        "v3 4711 true\nv2 12 none O v1-3x3k3-X1-cc -",
        "v1\nv2 12 hard O v1-3x3k3-X1-cc -\nv2\nhard 3x3k3 1 0 0 W1");
  }

  /** Whatever is stored, the page opens and plays, and what it then stores is readable. */
  @MethodSource("samples")
  @FuzzTest
  void savedDataOpensOrIsSetAside(String text) {
    Map<String, String> storage = new HashMap<>();
    NAMES.forEach(name -> storage.put("tic-tac-toe." + name, text));
    Tab tab = new Tab(storage, "v1-3x3k3-X0", String.valueOf(text), 1);
    tab.session.open();
    tab.session.bringBack(0);
    tab.session.backToOwnGame();
    tab.session.bringBack(0);
    tab.session.score.bringBack(tab.session.match());
    tab.session.chooseBoard(Rules.CLASSIC);
    tab.session.newGame();
    tab.move(0, 3, 1, 4, 2);

    Tab next = new Tab(storage, "", "null", 2);
    next.session.open();
    assertThat(next.session.notice()).isNull();
  }
}
