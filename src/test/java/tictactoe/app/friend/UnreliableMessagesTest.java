package tictactoe.app.friend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tictactoe.core.Rules;
import tictactoe.support.Oracle;

/** Seeded series with messages that are late, doubled, lost and out of order, and with reloads. */
class UnreliableMessagesTest {
  private static final int HOST = 0;
  private static final int GUEST = 1;
  private static final int WATCHER = 2;

  @Test
  void everyoneEndsUpWithWhatThePlayersDid() {
    int games = 0;
    for (int seed = 0; seed < 200; seed++) {
      Run run = new Run(new Random(seed));
      for (int step = 0; step < 400; step++) {
        run.step();
      }
      run.deliverTheLatest();
      Truth last = run.truths.get(run.truths.size() - 1);
      for (Table table : run.tables) {
        assertThat(table.score()).as("seed %d", seed).isEqualTo(run.trueScore());
        assertThat(table.game().board().toString().replace("/", ""))
            .as("seed %d", seed)
            .isEqualTo(last.offers == 2 ? "........." : last.cells);
      }
      games += run.truths.size() - 1;
    }
    assertThat(games).as("games that were finished").isGreaterThan(500);
  }

  /** What the players did in one game, judged by the oracle. */
  private static final class Truth {
    String cells = ".........";
    String resigned = "";
    int offers;

    String result() {
      return switch (resigned) {
        case "" -> Oracle.CLASSIC.result(cells);
        case "X" -> "O";
        case "O" -> "X";
        default -> "tie";
      };
    }
  }

  private record Message(String sender, String text) {}

  private static final class Run {
    final List<Device> devices = List.of(new Device(1), new Device(2), new Device(3));
    final List<Table> tables = new ArrayList<>();
    final List<Truth> truths = new ArrayList<>(List.of(new Truth()));
    final List<Message> sent = new ArrayList<>();
    final Random random;

    Run(Random random) {
      this.random = random;
      tables.add(devices.get(HOST).host(Rules.CLASSIC));
      tables.add(devices.get(GUEST).open(tables.get(HOST).invitation()));
      tables.add(devices.get(WATCHER).open(tables.get(HOST).invitation()));
      sent.add(latestOf(HOST));
    }

    void step() {
      int who = random.nextInt(tables.size());
      int roll = random.nextInt(100);
      if (roll < 35) {
        receive(who, sent.get(Math.max(0, sent.size() - 1 - random.nextInt(3))));
      } else if (roll < 50) {
        receive(who, sent.get(random.nextInt(sent.size())));
      } else if (roll < 55) {
        tables.set(who, devices.get(who).open(tables.get(who).invitation()));
      } else if (who != WATCHER) {
        act(who, roll >= 96);
      }
    }

    private void act(int who, boolean wantsToResign) {
      Table table = tables.get(who);
      char mark = who == HOST ? 'X' : 'O';
      int number = table.series().earlier().games();
      if (number == truths.size()) {
        assertThat(truths.get(number - 1).offers).isEqualTo(2);
        truths.add(new Truth());
      }
      Truth truth = truths.get(number);
      if (wantsToResign && table.canResign()) {
        truth.resigned += mark;
        table.resign();
      } else if (table.isOwnTurn()) {
        assertThat(Oracle.count(truth.cells, mark))
            .isLessThanOrEqualTo(Oracle.count(truth.cells, Oracle.other(mark)));
        int[] blanks = Oracle.blanks(truth.cells);
        int cell = blanks[random.nextInt(blanks.length)];
        truth.cells = Oracle.with(truth.cells, cell, mark);
        table.play(cell);
      } else if (table.canOffer()) {
        assertThat(truth.result()).isNotEqualTo("open");
        truth.offers++;
        table.offer();
      } else {
        return;
      }
      sent.add(latestOf(who));
    }

    /** What relays hold once the network is well again. */
    void deliverTheLatest() {
      List<Message> held = new ArrayList<>(List.of(latestOf(HOST), latestOf(GUEST)));
      for (int who = 0; who < tables.size(); who++) {
        Collections.shuffle(held, random);
        for (Message message : held) {
          receive(who, message);
        }
      }
    }

    Score trueScore() {
      List<String> results = truths.stream().map(Truth::result).toList();
      return new Score(
          Collections.frequency(results, "X"),
          Collections.frequency(results, "tie"),
          Collections.frequency(results, "O"));
    }

    private Message latestOf(int who) {
      return new Message(tables.get(who).ownKey(), tables.get(who).seat().get().message());
    }

    private void receive(int who, Message message) {
      tables.get(who).receive(message.sender(), message.text());
    }
  }
}
