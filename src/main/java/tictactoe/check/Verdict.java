package tictactoe.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Listing;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.NotChecked;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.Usage;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.game.GameFault;
import tictactoe.check.game.GameFindings;
import tictactoe.check.game.Referee;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;

/**
 * All that was found out about one program: the {@code checked} event's detail, a row of the
 * command and a report's page.
 *
 * @param findings those that count, with the one that decides first
 * @param notes what else there is to say
 * @param leavesOutTheGame whether only functions could be checked. A note then says why.
 * @param files the paths of those that the program was made of
 * @param listing what its driver found when it loaded it, or null if it did not load
 */
public record Verdict(
    List<Findings> findings,
    List<Sentence> notes,
    boolean leavesOutTheGame,
    List<String> files,
    @Nullable Listing listing) {

  /** What it comes to. */
  public enum Outcome {
    PASS,
    FAIL,
    NOT_CHECKED;

    /** Its name in a report. */
    public String code() {
      return Text.codeOf(this);
    }
  }

  /** The verdict of one check alone. */
  public static Verdict of(Findings findings, List<String> files) {
    return new Verdict(List.of(findings), List.of(), false, files, null);
  }

  /** The findings that give the result, the mistake and the line. */
  public Findings deciding() {
    return findings.get(0);
  }

  public Outcome result() {
    if (deciding() instanceof NotChecked) {
      return Outcome.NOT_CHECKED;
    }
    return deciding().passed() ? Outcome.PASS : Outcome.FAIL;
  }

  /** The name of the mistake, or of why nothing was checked. It is null for a pass. */
  public @Nullable String mistake() {
    return deciding().mistake();
  }

  /** Whether nothing in it is any part of a game, as in a script that only sets up a project. */
  public boolean isNoGame() {
    boolean foundNothing =
        NotChecked.NO_FUNCTION.equals(mistake()) || Referee.NOT_PLAYED.equals(mistake());
    return foundNothing && checked().isEmpty();
  }

  /** Whether it passes on its functions alone, since its game could not be played. */
  public boolean passedUnplayed() {
    return leavesOutTheGame && result() == Outcome.PASS;
  }

  /** The result in a few words. A pass says so if it leaves out the game. */
  public Sentence headline() {
    Sentence headline = deciding().headline();
    return passedUnplayed()
        ? Sentence.of("both", headline, Sentence.of("referee.notPlayed"))
        : headline;
  }

  /** This verdict, with other notes. */
  public Verdict withNotes(List<Sentence> others) {
    return new Verdict(findings, others, leavesOutTheGame, files, listing);
  }

  /** What playing it showed, or null if it was not played. */
  public @Nullable GameFindings game() {
    for (Findings each : findings) {
      if (each instanceof GameFindings game) {
        return game;
      }
    }
    return null;
  }

  /** Which of {@code game}, {@code winner} and {@code player} were really tried. */
  public List<String> checked() {
    List<String> checked = new ArrayList<>();
    for (Findings each : findings) {
      if (each instanceof GameFindings) {
        checked.add(0, "game");
      } else if (each instanceof WinnerFindings) {
        checked.add(checked.contains("game") ? 1 : 0, "winner");
      } else if (each instanceof PlayerFindings) {
        checked.add("player");
      }
    }
    return checked;
  }

  /** The names of the functions that were checked. */
  public List<String> functions() {
    List<String> functions = new ArrayList<>();
    for (Findings each : findings) {
      Usage usage = each.usage();
      if (usage != null) {
        functions.add(usage.function());
      }
    }
    return functions;
  }

  /** For a failing game, what to type or click to see the fault. */
  public List<String> moves() {
    GameFindings game = game();
    GameFault fault = game == null ? null : game.fault();
    return fault == null ? List.of() : fault.proof().moves();
  }

  /** The names of what is no fault of the rules, and fails no one. */
  public List<String> remarks() {
    GameFindings game = game();
    List<String> codes = new ArrayList<>();
    for (GameFindings.Remark remark :
        game == null ? List.<GameFindings.Remark>of() : game.remarks()) {
      codes.add(remark.code());
    }
    return codes;
  }

  /** A paragraph in English for each of the findings, and one for the notes. */
  public List<String> messages() {
    List<String> messages = new ArrayList<>();
    for (Findings each : findings) {
      StringBuilder message = new StringBuilder(each.message());
      for (Sentence detail : each.details()) {
        message.append(' ').append(detail);
      }
      messages.add(message.toString());
    }
    for (Sentence note : notes) {
      messages.add(note.toString());
    }
    return messages;
  }

  /** The fields that every form of a report has. */
  public Value toJson() {
    String mistake = mistake();
    return Value.object("result", Value.of(result().code()))
        .with("mistake", mistake == null ? Value.NOTHING : Value.of(mistake))
        .with("checked", Value.listOf(checked(), Value::of))
        .with("moves", Value.listOf(moves(), Value::of))
        .with("remarks", Value.listOf(remarks(), Value::of))
        .with("files", Value.listOf(files, Value::of));
  }
}
