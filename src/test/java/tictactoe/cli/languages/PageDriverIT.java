package tictactoe.cli.languages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.check.driver.Action;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;
import tictactoe.cli.CommandDrivers;
import tictactoe.cli.process.Tool;
import tictactoe.support.Played;
import tictactoe.support.Toolbox;

/** A browser is slow to start, so each page has several things to show. */
class PageDriverIT extends DriverTestBase {
  private static final String GRID =
      "<style>#board { display: grid; grid: repeat(3, 50px) / repeat(3, 50px) }</style>"
          + "<div id=board>"
          + "<div class=cell></div>".repeat(9)
          + "</div>";

  @Override
  Toolchain toolchain() {
    Toolbox.node();
    Toolbox.require("chromium", "chromium");
    return new PageToolchain(workspaces, new NodeToolchain(workspaces));
  }

  @Test
  void anOutlineHasWhatABrowserWouldLoad() {
    List<SourceFile> files =
        files(
            "index.html",
            """
            <link rel=stylesheet href="css/a.css?v=2"><!-- <script src=old.js></script> -->
            <script type=module src='/main.js'></script><script type=text/plain>import './old.js'</script>
            """,
            "css/a.css",
            "@import url(b.css);",
            "css/b.css",
            "",
            "main.js",
            "import './rules.js'",
            "rules.js",
            "",
            "old.js",
            "");
    List<String> needs = List.of("css/a.css", "main.js", "css/b.css", "rules.js");
    assertThat(toolchain().outline(files))
        .containsExactly(new Outline("index.html", needs, true, false));
  }

  @Test
  void itsFunctionsAreCalledEvenWithoutNode() {
    Toolbox.require("chromium", "chromium");
    NodeToolchain none = new NodeToolchain(workspaces, new Tool("Node.js", "no-such-node"));
    String page =
        """
        <script type=importmap>{"imports": {}}</script>
        <script>const FIRST = 0; status2.textContent = '';</script>
        <p id=status2 onclick="won([])">
        <script>function won(b) { return b[FIRST]; }</script>
        """;
    Program program = CommandDrivers.program("index.html", page);
    try (Driver driver = new PageToolchain(workspaces, none).open(program)) {
      assertThat(call(driver, "won", "[['X']]").value()).isEqualTo(Value.of("X"));
      assertThat(body(driver, "").uses()).containsExactly("won");
      assertThat(driver.listing().warnings()).isEmpty();
    }
  }

  @Test
  void itIsSeenAndClickedAsByAPerson() {
    Driver driver =
        open(
            "index.html",
            "<link rel=stylesheet href=style.css><script type=module src=main.js></script>"
                + GRID
                + "<p id=news></p><p hidden>Unseen</p><div id=cover>Over <button>Again</button></div>",
            "style.css",
            """
            .x::before { content: 'X' }
            .cell:first-child { order: 1 }
            #cover { position: fixed; inset: 0; opacity: 0; visibility: hidden; transition: 9s }
            #cover.shown { opacity: 1; visibility: visible }
            """,
            "main.js",
            """
            import { say } from './say.js';
            board.addEventListener('click', ({ target }) => {
              target.classList.add('x');
              setTimeout(() => say(Math.random()), 2000);
              setTimeout(() => say('too late'), 60000);
              if (target === board.firstChild) { alert('The last'); cover.className = 'shown'; }
            });
            """,
            "say.js",
            "export const say = (text) => { news.textContent = text; };");

    List<Screen> screens = play(driver, 0, 8, 4);
    assertThat(screens.get(0).views().get(0).text()).isEmpty();
    assertThat(screens.get(0).controls()).isEmpty();
    assertThat(screens.get(1).views()).extracting(DriverTestBase::cells).containsOnly("X........");
    assertThat(screens.get(1).views().get(0).cells().get(0).look()).isEqualTo(".cell .x");
    assertThat(last(screens.get(1).views()).text()).startsWith("0.");
    assertThat(screens.get(2).views().get(0).text()).endsWith("\nThe last");
    assertThat(screens.get(2).controls()).containsExactly(new Screen.Control("Again", false));
    assertThat(lastView(screens).text()).endsWith("\nOver Again");
    assertThat(cells(lastView(screens))).as("a covered cell").isEqualTo("X.......X");
    assertThat(play(driver, 0, 8, 4)).isEqualTo(screens);
    assertThat(playWithSeed(driver, 2, 0, 8, 4)).isNotEqualTo(screens);
  }

  @Test
  void aFormLeadsToTheGameWhichAsksAndReloads() {
    Driver driver =
        open(
            "index.html",
            "<form action=game.html><input name=who placeholder=Name required><button>Go</button>",
            "game.html",
            GRID
                + """
                <script>
                localStorage.visits = Number(localStorage.visits ?? 0) + 1;
                document.write(new URLSearchParams(location.search).get('who'), localStorage.visits);
                board.onclick = ({ target }) => {
                  target.textContent = prompt('Mark?');
                  if (!confirm('Stay?')) window.location.reload();
                };
                </script>
                """);
    Action go = new Action.Press(1);
    List<Screen> screens = play(driver, go, new Action.Fill(0, "Ann"), go, 4, "O");

    assertThat(screens.get(1).controls()).as("a required field").hasSize(2);
    assertThat(last(screens.get(3).views()).text()).isEqualTo("Ann1");
    assertThat(screens.get(4).ending()).isEqualTo(Ending.AWAITS_TEXT);
    assertThat(last(screens).views())
        .extracting(view -> cells(view) + view.text())
        .containsExactly("....O....Ann1\nStay?", "....O....Ann1", ".........Ann2");
  }

  @Test
  void jQueryFromAnotherHostIsTheDriversOwn() {
    String script =
        """
        <script src="https://cdn.invalid/jquery-2.2.4.min.js"></script><p>Go</p><script>
        $(() => $('.cell').one('click', function () {
          $(this).text('X');
          $('p').fadeOut(900, () => $(this).index() && $('p').size());
        }));
        </script>
        """;
    List<Screen> screens = play(open("index.html", GRID + script), 0, 1);
    assertThat(last(screens.get(1).views()).text()).isEmpty();
    assertThat(cells(lastView(screens))).isEqualTo("XX.......");
    assertThat(last(screens).trouble().lacks()).isEqualTo("jquery-2.2.4.min.js");
  }

  @Test
  void sweetAlertFromAnotherHostIsADialog() {
    String script =
        """
        <script src="https://cdn.invalid/sweetalert2@11"></script><script>
        board.onclick = ({ target }) =>
          Swal.fire({ title: 'Sure?', showCancelButton: true })
            .then(({ isConfirmed }) => { target.textContent = isConfirmed ? 'Y' : 'N'; });
        </script>
        """;
    Driver driver = open("index.html", GRID + script);
    List<Screen> screens = play(driver, 0);
    assertThat(last(screens).views().get(0).text()).isEqualTo("Sure?");
    assertThat(cells(lastView(screens))).isEqualTo("N........");
    assertThat(Played.last(driver, Played.clicking(0).agreeing()).cells().get(0).text())
        .isEqualTo("Y");
  }

  @Test
  void loopsAreStoppedAndOnlyItsOwnErrorsAreBlamed() {
    Driver driver =
        open(
            "index.html",
            "<script src=https://cdn.invalid/confetti.js></script>"
                + GRID
                + "<button onclick='for (;;) {}'>Loop</button><script src=game.js defer></script>",
            "game.js",
            """
            const actions = [
              () => { while (true) try { null.cell; break; } catch { for (;;); } },
              () => null.cell,
              () => confetti(),
              () => fetch('scores.json'),
            ];
            actions.forEach((action, cell) => board.children[cell].onclick = action);
            """);
    Screen looped = last(play(driver, 0, 1));
    assertThat(looped.ending()).isEqualTo(Ending.TIMED_OUT);
    assertThat(looped.trouble()).isEqualTo(new Trouble("", "game.js", 2, ""));
    assertThat(last(play(driver, new Action.Press(0))).ending()).isEqualTo(Ending.TIMED_OUT);

    Screen threw = last(play(driver, 1));
    assertThat(threw.ending()).isEqualTo(Ending.AWAITS_CLICK);
    assertThat(threw.trouble().line()).isEqualTo(3);
    assertThat(threw.trouble().isProgramsOwn()).isTrue();
    assertThat(last(play(driver, 2)).trouble().lacks()).isEqualTo("confetti.js");
    assertThat(last(play(driver, 3)).trouble().lacks()).isEqualTo("the network");
  }

  @Test
  void codeThatIsMadeFromTextRunsUnlessItHasALoop() {
    Driver driver =
        open(
            "index.html",
            GRID + "<p id=news></p><script src=game.js></script>",
            "game.js",
            """
            const actions = [
              (own = 'X') => { news.textContent = eval('own + 1'); },
              () => eval('while (true);'),
              () => new Function('for (;;);')(),
              () => setTimeout('do {} while (true)'),
              () => { news.innerHTML = '<button onclick="for (;;);">Loop</button>'; },
            ];
            actions.forEach((action, cell) => board.children[cell].onclick = () => action());
            """);
    assertThat(lastView(play(driver, 0)).text()).isEqualTo("X1");
    for (int cell = 1; cell <= 4; cell++) {
      assertThat(last(play(driver, cell, new Action.Press(0))).trouble().lacks())
          .isEqualTo("a loop that is made from text");
    }
  }
}
