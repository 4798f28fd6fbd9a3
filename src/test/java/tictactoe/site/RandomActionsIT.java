package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import tictactoe.support.Oracle;

/** Seeded clicks on the game page, against {@link PageModel}. {@code -Dactions} sets how many. */
class RandomActionsIT extends GamePageTestBase {
  private static final List<Oracle> BOARDS =
      List.of(
          Oracle.CLASSIC, Oracle.CLASSIC, Oracle.CLASSIC, new Oracle(4, 4, 4), new Oracle(6, 6, 4));
  private static final List<String> OPPONENTS =
      List.of("none", "none", "none", "none", "beginner", "easy", "medium");
  private static final String STATE =
      """
      const part = name => [...game.shadowRoot.querySelectorAll(`[part~=${name}]`)];
      const mark = cell => cell.querySelector('.x') ? 'X' : cell.querySelector('.o') ? 'O' : '.';
      const field = id => document.getElementById(id);
      return [part('cell').map(mark).join(''), part('status')[0].textContent, game.first,
        game.moves.length, moves.children.length - 1,
        ...['opponent', 'side', 'opener'].map(id => field(id).value),
        ...['wins', 'ties', 'losses'].map(id => field(id).textContent),
        ...['notice', 'locked', 'discarded-game', 'discarded-score'].map(id => !field(id).hidden),
        field('kept-games').children.length,
      ].join(' ');
      """;

  private final Random random = new Random(2026);
  private final PageModel model = new PageModel();

  @Test
  void thePageNeverDiffersFromTheModel() {
    open("");
    for (int action = 0; action < Integer.getInteger("actions", 150); action++) {
      int roll = random.nextInt(100);
      act(roll);
      if (model.game().awaitsComputer()) {
        browser.await(() -> browser.json("game.cursor"), String.valueOf(model.game().cursor + 1));
        model.move(Integer.parseInt(browser.json("game.moves.at(-1)")));
      }
      assertThat(browser.run(STATE))
          .as("after action %d, of roll %d", action, roll)
          .isEqualTo(expectedState());
    }
  }

  private String expectedState() {
    ModelGame game = model.game();
    int[] score = model.score();
    List<String> facts =
        Stream.of(
                game.cells(),
                game.status(),
                game.first,
                game.moves.size(),
                game.moves.size(),
                game.opponent,
                Oracle.other(game.computer),
                model.opener,
                score[0],
                score[1],
                score[2],
                model.isShared(),
                model.locksTheSettings(),
                model.offersAGame(),
                model.canBringBackScore(),
                model.keptGames())
            .map(String::valueOf)
            .toList();
    return String.join(" ", facts);
  }

  private void act(int roll) {
    if (roll < 58) {
      int cell = random.nextInt(model.game().cells().length());
      part("cell", cell).click();
      model.click(cell);
    } else if (roll < 64) {
      part("undo", 0).click();
      model.game().undo();
    } else if (roll < 68) {
      part("redo", 0).click();
      model.game().redo();
    } else if (roll < 73) {
      part("restart", 0).click();
      model.newGame();
    } else if (roll < 81) {
      changeASetting();
    } else if (roll < 86) {
      bringSomethingBack();
    } else if (roll < 89) {
      assertThat(browser.drainErrors()).isEmpty();
      reload();
    } else if (roll < 94) {
      navigate();
    } else {
      useATool();
    }
  }

  private void changeASetting() {
    assertThat(browser.find("#opponent").isEnabled()).isNotEqualTo(model.locksTheSettings());
    ModelGame game = model.game();
    int setting = random.nextInt(3);
    if (model.locksTheSettings()) {
      click("own-game");
      model.backToOwnGame();
    } else if (setting == 0) {
      Oracle rules = pick(BOARDS);
      choose("board", rules.columns() + "x" + rules.rows() + "k" + rules.k());
      model.chooseBoard(rules);
    } else if (setting == 1 && !game.isBetweenFriends()) {
      choose("side", String.valueOf(game.computer));
      model.choosePlayers(game.opponent, Oracle.other(game.computer));
    } else {
      String opponent = pick(OPPONENTS);
      choose("opponent", opponent);
      model.choosePlayers(opponent, game.computer);
    }
  }

  private void bringSomethingBack() {
    openEveryDetails();
    if (model.canBringBackScore()) {
      click("bring-back-score");
      model.bringBackScore();
    } else if (model.offersAGame() && random.nextBoolean()) {
      click("bring-back-game");
      model.bringBackGame(0);
    } else if (model.keptGames() > 0) {
      int index = random.nextInt(model.keptGames());
      browser.find("#kept-games li:nth-child(" + (index + 1) + ") button").click();
      model.bringBackGame(index);
    }
  }

  private void navigate() {
    if (model.isShared()) {
      click("own-game");
      model.backToOwnGame();
    } else if (model.canGoBack() && random.nextBoolean()) {
      browser.driver.navigate().back();
      browser.await(() -> browser.find("#own-game").isDisplayed());
      model.goBack();
    } else {
      browser.run("navigator.share = undefined");
      click("share");
      String link = browser.find("#link").getDomProperty("value");
      assertThat(browser.drainErrors()).isEmpty();
      browser.load(link);
      model.openLink();
    }
  }

  private void openEveryDetails() {
    browser.run("for (const details of document.querySelectorAll('details')) details.open = true");
  }

  private void useATool() {
    openEveryDetails();
    switch (random.nextInt(5)) {
      case 0 -> click(pick(List.of("analysis", "sound")));
      case 1 -> {
        String opener = pick(List.of("turns", "turns", "X", "O"));
        choose("opener", opener);
        model.chooseOpener(opener);
      }
      case 2 -> {
        model.game().cursor = random.nextInt(model.game().moves.size() + 1);
        browser.find("#moves li:nth-child(" + (model.game().cursor + 1) + ") button").click();
      }
      default -> {
        click("reset-score");
        model.resetScore();
      }
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private WebElement part(String name, int index) {
    return (WebElement)
        browser.run(
            "return game.shadowRoot.querySelectorAll(`[part~=${arguments[0]}]`)[arguments[1]]",
            name,
            index);
  }
}
