package tictactoe.web.api.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import tictactoe.check.Verdict;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.convention.CheckOptions.Task;
import tictactoe.check.convention.Convention;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.game.GameFindings;
import tictactoe.core.Game;
import tictactoe.core.Result;

/** What the check functions return, and the {@code checked} event carries. */
public final class JsReports {
  private final CheckOptions options;
  private Value report = Value.NOTHING;

  private JsReports(CheckOptions options) {
    this.options = options;
  }

  public static JSObject of(Verdict verdict, CheckOptions options) {
    return of(verdict, options, new JsValues());
  }

  /** Each finding adds its fields. Where two have the same, a game's come first. */
  static JSObject of(Verdict verdict, CheckOptions options, JsValues values) {
    JsReports reports = new JsReports(options);
    GameFindings game = verdict.game();
    if (game != null) {
      reports.put("passed", Value.of(game.right()));
      reports.put("total", Value.of(game.total()));
    }
    for (Findings findings : verdict.findings()) {
      if (findings instanceof WinnerFindings winner && game == null) {
        reports.addWinner(winner);
      } else if (findings instanceof PlayerFindings player) {
        reports.addPlayer(player);
      }
    }
    reports.addWhatAFailureHas(verdict);
    reports.put("message", Value.of(verdict.deciding().messageWithProof(options.fit())));
    for (Map.Entry<Value, Value> field : ((Value.Fields) verdict.toJson()).entries().entrySet()) {
      reports.put(field.getKey().asText(), field.getValue());
    }
    return Objects.requireNonNull(values.write(reports.report));
  }

  /** A script that compares {@code passed} with {@code total} must not pass what was not marked. */
  private void addWhatAFailureHas(Verdict verdict) {
    if (verdict.checked().isEmpty() && options.task() == Task.PLAYER) {
      put("unbeaten", Value.of(false));
      put("game", Value.NOTHING);
    } else if (verdict.checked().isEmpty()) {
      put("passed", Value.of(0));
      put("total", Value.of(AllBoards.COUNT));
      put("failures", new Value.Items(List.of()));
    }
  }

  private void addWinner(WinnerFindings findings) {
    put("passed", Value.of(findings.right()));
    put("total", Value.of(AllBoards.COUNT));
    put("mistake", textOrNull(findings.mistake()));
    put("failures", Value.listOf(findings.failures(), JsReports::ofFailure));
    Value kinds = Value.NOTHING;
    for (Result kind : Result.values()) {
      Value count = Value.object("passed", Value.of(findings.right(kind)));
      kinds = kinds.with(kind.code(), count.with("total", Value.of(AllBoards.count(kind))));
    }
    put("kinds", kinds);
    if (!findings.cells().isEmpty()) {
      put("cells", Value.listOf(findings.cells(), Value::of));
    }
    Convention passing = findings.passesUnder();
    if (passing != null || options.fit()) {
      put("convention", (passing == null ? findings.usage().convention() : passing).toValue());
    }
  }

  private static Value ofFailure(WinnerFindings.WrongAnswer failure) {
    return Value.object("board", Value.of(failure.board().toString()))
        .with("expected", Value.of(failure.expected().code()))
        .with("actual", Value.of(failure.actual()));
  }

  private void addPlayer(PlayerFindings findings) {
    Game game = findings.game();
    put("unbeaten", Value.of(findings.unbeaten()));
    put("game", game == null ? Value.NOTHING : cells(game.moves()));
    if (findings.crashed()) {
      Value line = findings.line() == 0 ? Value.NOTHING : Value.of(findings.line());
      put("error", Value.object("message", textOrNull(findings.illegalMove())).with("line", line));
    }
    if (options.fit() || options.plays() != null || options.first() != null) {
      put("seats", Value.listOf(findings.seats(), JsReports::ofSeat));
    }
    if (findings.suggestion() != null || options.fit()) {
      put("convention", conventionOf(findings));
    }
    if (options.optimal()) {
      PlayerFindings.Blunder blunder = findings.blunder();
      put("optimal", Value.of(blunder == null));
      put("blunder", blunder == null ? Value.NOTHING : ofBlunder(blunder));
    }
  }

  private static Value conventionOf(PlayerFindings findings) {
    Convention suggestion = findings.suggestion();
    Value parts = (suggestion == null ? findings.usage().convention() : suggestion).toValue();
    PlayerFindings.Seat seat = findings.seats().get(0);
    if (findings.seats().get(findings.seats().size() - 1).plays() == seat.plays()) {
      parts = parts.with("plays", Value.of(seat.plays().name()));
    }
    return parts.with("first", Value.of(seat.first().name()));
  }

  private static Value ofSeat(PlayerFindings.Seat seat) {
    return Value.object("plays", Value.of(seat.plays().name()))
        .with("first", Value.of(seat.first().name()));
  }

  private static Value ofBlunder(PlayerFindings.Blunder blunder) {
    return Value.object("board", Value.of(blunder.board().toString()))
        .with("played", blunder.played() < 0 ? Value.NOTHING : Value.of(blunder.played()))
        .with("best", Value.listOf(blunder.best(), Value::of));
  }

  private static Value cells(int[] moves) {
    List<Value> cells = new ArrayList<>();
    for (int cell : moves) {
      cells.add(Value.of(cell));
    }
    return new Value.Items(cells);
  }

  private static Value textOrNull(@Nullable String text) {
    return text == null ? Value.NOTHING : Value.of(text);
  }

  private void put(String name, Value value) {
    if (report.get(name).isNothing()) {
      report = report.with(name, value);
    }
  }
}
