package tictactoe.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Listing;
import tictactoe.check.player.Purpose;

/** Which programs are held to being unbeatable. */
class PurposeTest {
  private static final String RATE = "'name': 'rate', 'loops': true, 'mentions': ['best']";

  @Test
  void aSearchIsKnownByItsNameOrByCallingItselfForAScore() {
    assertThat(searches("'name': 'Bot.miniMax'")).isTrue();
    assertThat(searches(RATE + ", 'uses': ['rate']")).isTrue();
    assertThat(searches(RATE + ", 'uses': ['other']", "'name': 'other', 'uses': ['rate']"))
        .isTrue();
  }

  @Test
  void aLoopThatKeepsAScoreOrAGameThatBeginsAgainIsNoSearch() {
    assertThat(searches(RATE)).isFalse();
    assertThat(searches(RATE + ", 'uses': ['rate'], 'interacts': true")).isFalse();
  }

  private static boolean searches(String... bodies) {
    String json = "{'bodies': [{" + String.join("}, {", List.of(bodies)) + "}]}";
    return new Purpose(Listing.from(Json.read(json.replace('\'', '"')))).searches();
  }
}
