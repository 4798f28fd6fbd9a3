package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class JobsTest {
  @Test
  @Timeout(60)
  void aSlowJobHoldsUpNoOtherEvenOnOneProcessor() throws InterruptedException {
    CompletableFuture<Integer> lastIsHeard = new CompletableFuture<>();
    List<Integer> heard = new ArrayList<>();
    new Jobs(1, Duration.ofMillis(50))
        .run(
            4,
            place -> place == 0 ? lastIsHeard.join() : place,
            (place, result) -> {
              heard.add(place);
              if (heard.size() == 3) {
                lastIsHeard.complete(0);
              }
            });
    assertThat(heard).containsExactlyInAnyOrder(0, 1, 2, 3).endsWith(0);
  }
}
