package tictactoe.web.element.check.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.PlayerFindings;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.game.GameFault;
import tictactoe.check.game.GameFindings;
import tictactoe.check.game.Proof;
import tictactoe.core.Result;
import tictactoe.internal.Sentence;
import tictactoe.internal.Text;
import tictactoe.notation.internal.BoardSentences;
import tictactoe.web.dom.Element;
import tictactoe.web.element.ShadowTree;
import tictactoe.web.element.View;

/** What one check found, below its headline: the failing board or game, and the advice. */
final class FindingsView {
  private final ShadowTree shadow;
  private final Element kinds;
  private final Element report;
  private final Replay replay;
  private final Element explanation;
  private final Element howToSee;
  private final Element moves;
  private @Nullable Findings findings;

  FindingsView(View view, Element parent) {
    shadow = view.shadow;
    kinds = parent.addPart("dl", "kinds");
    report = parent.addPart("div", "body report");
    explanation = report.addPart("p", "explanation");
    replay = new Replay(view, report);
    howToSee = report.add("p").with("class", "legend");
    moves = report.addPart("ol", "to-type");
  }

  /** Shows these findings, or with null nothing. */
  void show(@Nullable Findings found) {
    findings = found;
    if (found instanceof GameFindings game && game.fault() != null) {
      replay.showProof(game.fault().proof(), game.fault().cells());
    } else if (found instanceof WinnerFindings winner && !winner.failures().isEmpty()) {
      replay.showBoard(winner.failures().get(0).board(), winner.cells(), winner.comparison());
    } else if (found instanceof PlayerFindings player && player.game() != null) {
      replay.showLoss(player.game());
    } else if (found instanceof PlayerFindings player && player.blunder() != null) {
      replay.showBoard(player.blunder().board(), List.of(player.blunder().played()), null);
    } else {
      replay.hide();
    }
  }

  void render() {
    List<Sentence> advice = findings == null ? List.of() : findings.advice();
    report.setHidden(findings == null || (findings.passed() && advice.isEmpty()));
    shadow.write(explanation, Paragraph.of(advice));
    kinds.empty();
    if (findings instanceof WinnerFindings winner) {
      renderKinds(winner);
    }
    GameFault fault = findings instanceof GameFindings game ? game.fault() : null;
    renderMoves(fault == null ? null : fault.proof());
    replay.render();
  }

  private void renderKinds(WinnerFindings winner) {
    for (Result kind : winner.kindsChecked()) {
      int right = winner.right(kind);
      int total = AllBoards.count(kind);
      Element item = kinds.add("div").with("data-passed", String.valueOf(right == total));
      shadow.write(item.add("dt"), Sentence.of("check.kind-" + Text.lowerCase(kind.code())));
      shadow.write(
          item.add("dd"),
          Sentence.of("check.count", BoardSentences.number(right), BoardSentences.number(total)));
    }
  }

  private void renderMoves(@Nullable Proof proof) {
    moves.empty();
    moves.setHidden(proof == null || proof.moves().isEmpty());
    howToSee.setHidden(moves.isHidden());
    if (proof != null) {
      shadow.write(howToSee, Sentence.of(proof.isClicked() ? "check.toClick" : "check.toType"));
      for (String move : proof.moves()) {
        moves.add("li").add("kbd").setTextContent(move.isEmpty() ? "↵" : move);
      }
    }
  }
}
