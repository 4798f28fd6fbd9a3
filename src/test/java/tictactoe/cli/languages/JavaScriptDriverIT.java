package tictactoe.cli.languages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Ending;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Reply;
import tictactoe.check.driver.Screen;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Trouble;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Tool;
import tictactoe.internal.Assets;
import tictactoe.support.Toolbox;

class JavaScriptDriverIT extends DriverTestBase {
  private static final Tool NODE = new Tool("Node.js", "node");

  @Override
  Toolchain toolchain() {
    Toolbox.node();
    return new NodeToolchain(workspaces, NODE);
  }

  @Test
  void anOutlineFollowsImportsAndPassesOverTestsAndLibraries() {
    List<SourceFile> files =
        files(
            "main.js", "import { won } from './lib/Rules'; // not './other.js'\nwon();",
            "lib/rules.js", "exports.won = () => require('../lines.json');",
            "lines.json", "[]",
            "other.js", "function test() {}\ntest();",
            "spec.js", "describe('rules', () => {});",
            "jquery-3.7.1.js", "jQuery();\n".repeat(3_000));
    assertThat(toolchain().outline(files))
        .containsExactly(
            new Outline("main.js", List.of("lib/rules.js"), true, false),
            new Outline("lib/rules.js", List.of("lines.json"), false, false),
            new Outline("other.js", List.of(), true, false),
            new Outline("spec.js", List.of(), true, true),
            new Outline("jquery-3.7.1.js", List.of(), false, true));
  }

  @Test
  void modulesKeepTheirOwnNamesAndLiveBindings() {
    Driver driver =
        open(
            "main.mjs",
            """
            import name, { turn, pass as next } from './turns.js'
            import * as all from './all.js'
            import Old from './old.cjs'
            const other = 'main'
            next()
            console.log(turn, all.turn, name(), other, new Old().kind, await 1)
            """,
            "turns.js",
            """
            export let turn = 'X'
            const other = 'O'
            export function pass() { turn = other }
            export default () => 'turns'
            """,
            "all.js",
            "export * from './turns.js'",
            "old.cjs",
            "module.exports = class { kind = 'old' }");
    assertThat(printed(play(driver))).containsExactly("O O turns main old 1\n");
    assertThat(body(driver, "").uses()).contains("pass");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "let i = 0; while (i++ <3) i; function won(b) { return b[0] }",
        "const Cell = () => <p>it's {won([])}</p>\nconst won = (b) => b[0]",
        "#!/usr/bin/env node\nif (/[/'`]/.test('')) {}\nwon = function (b) { return b[0] }",
        "while (true) try { prompt() } catch {}\nconst won = b => b[0]",
        "const a = await fetch(); export const won = ([first]) => first",
        "addEventListener('load', () => { const won = (b) => b[0]; missing(); })",
        "export default function App({ x }) { function won(b) { return b[0] } return <p/> }",
        "(function () { 'use strict'\nfunction won(b) { a: for (;;) if (b) break a; return b[0] } })()"
      })
  void aFunctionIsFoundIn(String source) {
    assertThat(call(open("main.js", source), "won", "[['X']]").value()).isEqualTo(Value.of("X"));
  }

  @Test
  void aListingShowsTheLearnersFunctionsAndWhatTheirSourceSays() {
    String main =
        """
        const { helper } = require('./course');
        class Game {
          #won(b) { return [0, 3].some((i) => b[i] === 'O') ? 'draw' : null; }
          play() {
            const board = Array(9).fill('-');
            while (this.#won(board) !== 'draw') board[prompt('?')] = 'X';
          }
        }
        function unused() {}
        module.exports = { unused };
        new Game().play();
        """;
    Driver driver = open(files("main.js", main), files("course.js", "exports.helper = () => 0"));

    assertThat(functions(driver)).containsExactlyInAnyOrder("Game.#won", "Game.play", "unused");
    assertThat(driver.listing().starts())
        .containsExactly(json("['-','-','-','-','-','-','-','-','-']"));
    assertThat(body(driver, "").uses()).containsExactly("Game.play");
    assertThat(body(driver, "Game.play").uses()).containsExactly("Game.#won");
    assertThat(body(driver, "Game.play").writes()).isEqualTo(json("['-','X']").asList());
    assertThat(body(driver, "Game.play").interacts()).isTrue();
    assertThat(body(driver, "Game.#won").compares()).containsExactly(Value.of("O"));
    assertThat(body(driver, "Game.#won").returns()).isEqualTo(json("['draw',null]").asList());
  }

  @Test
  void aCallReportsItsEffectsAndLeavesNone() {
    Driver driver =
        open(
            "main.js",
            """
            const board = Array(9).fill('');
            let over = false;
            function mark(cells) {
              const was = [over, board[2], cells === board];
              [over, cells[2]] = [true, 'X'];
              setTimeout(() => alert('done'), 100);
              return was;
            }
            """);
    String board = "['','','O','','','','','','']";
    Reply reply = call(driver, "mark", "[" + board + "]", Map.of("board", json(board)));
    assertThat(reply.value()).isEqualTo(json("[false,'O',true]"));
    assertThat(reply.changed()).containsExactly(2);
    assertThat(reply.printed()).isEqualTo("done\n");
    assertThat(reply.assigned()).isEqualTo(json("{'over':true}"));
    assertThat(call(driver, "mark", "[" + board + "]").value()).isEqualTo(json("[false,'',false]"));
  }

  @Test
  void onlyAnErrorOfTheProgramsOwnIsBlamed() {
    Driver driver =
        open(
            "main.js",
            """
            const _ = require('lodash');
            const winner = null;
            function own(b) {
              winner = b[0];
            }
            function byLibrary(b) { return _.uniq(b).length === 1; }
            function byPage(b) { return document.title.split('').map(b).x.y() + null.z; }
            function waits(b) { prompt(); }
            """);
    assertThat(call(driver, "own", "[[]]").trouble())
        .isEqualTo(new Trouble("TypeError: Assignment to constant variable.", "main.js", 4, ""));
    assertThat(call(driver, "byLibrary", "[[]]").trouble().lacks()).isEqualTo("lodash");
    assertThat(call(driver, "byPage", "[[]]").trouble().lacks()).isEqualTo("an HTML page");
    assertThat(call(driver, "waits", "[[]]").ending()).isEqualTo(Ending.AWAITS_TEXT);
  }

  @Test
  void aSyntaxErrorHasItsFileAndLine() {
    assertThatThrownBy(open("main.js", "require('./b')", "b.js", "\nlet a = “X”;")::listing)
        .isInstanceOfSatisfying(CannotCheck.class, e -> assertThat(e.file()).isEqualTo("b.js"))
        .hasMessageContainingAll("Line 2", "curly quotes");
  }

  @Test
  void aTypeIsNoSyntaxErrorOfTheLearners() {
    String page = "<script type=module src=main.ts></script>";
    assertThatThrownBy(open("index.html", page, "main.ts", "let a: string;")::listing)
        .hasMessageContaining("It needs TypeScript");
  }

  /** Each prints "? ", reads a line, prints it doubled, and does so again. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "const rl = require('readline').createInterface({});"
            + "(function ask() { rl.question('? ', (a) => { console.log(a * 2); ask(); }); })()",
        "import { createInterface } from 'node:readline/promises'; const rl = createInterface({});"
            + "for (;;) console.log(2 * await rl.question('? '))",
        "const rl = require('readline').createInterface({ prompt: '? ' }); rl.prompt();"
            + "rl.on('line', (a) => setTimeout(() => { console.log(a * 2); rl.prompt(); }, 5000))",
        "const rl = require('readline').createInterface({});"
            + "const ask = require('util').promisify(rl.question).bind(rl);"
            + "(async () => { while (true) console.log(2 * await ask('? ')) })()",
        "process.stdout.write('? ');"
            + "process.stdin.on('data', (a) => process.stdout.write(`${a.toString() * 2}\\n? `))",
        "const ask = require('prompt-sync')(); for (;;) try { console.log(ask('? ') * 2) } catch {}",
        "for (;;) console.log('%d', require('readline-sync').questionInt('? ') * 2)"
      })
  void theKeyboardIsReadBy(String source) {
    List<Screen> screens = play(open("main.js", source), "1", "4");
    assertThat(printed(screens)).containsExactly("? ", "2\n? ", "8\n? ");
    assertThat(screens).extracting(Screen::ending).containsOnly(Ending.AWAITS_TEXT);
  }

  @Test
  void inquirerAsksAgainAfterABadLineAndHasNoLists() {
    String source =
        """
        const { prompt } = require('inquirer');
        prompt([{ name: 'cell', message: 'Cell', validate: (cell) => cell < 10 || 'Too big' }])
          .then(({ cell }) => prompt([{ type: 'list', name: 'mark', choices: [cell] }]));
        """;
    List<Screen> screens = play(open("main.js", source), "12", "4");
    assertThat(printed(screens)).startsWith("? Cell ", ">> Too big\n? Cell ");
    assertThat(screens.get(2).trouble().lacks()).isEqualTo("more of inquirer than plain input");
  }

  @Test
  void aRunDependsOnItsSeedAndOnNoEarlierRun() {
    Driver driver =
        open(
            "main.js",
            """
            const fs = require('fs');
            console.log(typeof games, fs.existsSync('saved.txt'), Math.random(), Date.now());
            games = 1;
            fs.writeFileSync('saved.txt', '1');
            """);
    List<Screen> first = playWithSeed(driver, 1);
    assertThat(first.get(0).printed()).startsWith("undefined false ");
    assertThat(playWithSeed(driver, 2)).isNotEqualTo(first);
    assertThat(playWithSeed(driver, 1)).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "while (true) console.log('again')|TIMED_OUT|\"\"",
        "while (true);|TIMED_OUT|\"\"",
        "try { process.exit() } catch { prompt() }|EXITED|\"\"",
        "require('readline').createInterface({})|RETURNED|\"\"",
        "null.cell|THREW|\"\"",
        "(async () => { await 0; null.cell })()|THREW|\"\"",
        "process.stdin.setRawMode(true).on('data', () => {})|AWAITS_KEY|\"\"",
        "document.body|THREW|an HTML page that loads it",
        "require('blessed')|THREW|blessed",
        "require('fs').readFileSync('names.txt')|THREW|names.txt"
      })
  void theScreensBeforeAnEndingAreKept(String statement, Ending ending, String lacks) {
    List<Screen> screens = play(open("main.js", "prompt();\n" + statement), "1");
    assertThat(screens).extracting(Screen::ending).containsExactly(Ending.AWAITS_TEXT, ending);
    assertThat(last(screens).trouble().lacks()).isEqualTo(lacks);
    assertThat(last(screens).trouble().line())
        .isEqualTo(ending == Ending.THREW || ending == Ending.TIMED_OUT ? 2 : 0);
  }

  @Test
  void theScriptsHaveNoLookbehindWhichSafari15Lacks() {
    String scripts = Assets.javascriptDriverJs() + Assets.pageRunnerJs();
    assertThat(Pattern.compile("\\(\\?<[=!]").matcher(scripts).results()).isEmpty();
  }

  @Test
  void anOldNodeIsNamed(@TempDir Path folder) throws IOException {
    Path old = Files.writeString(folder.resolve("node"), "#!/bin/sh\necho v12.22.9");
    assertThat(old.toFile().setExecutable(true)).isTrue();
    Toolchain toolchain = new NodeToolchain(workspaces, new Tool("Node.js", old.toString()));
    assertThatThrownBy(() -> toolchain.outline(files("main.js", "")))
        .hasMessage("This needs Node.js 16 or later. The one on the PATH is v12.22.9.");
  }
}
