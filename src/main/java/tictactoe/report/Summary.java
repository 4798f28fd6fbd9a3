package tictactoe.report;

import java.util.ArrayList;
import java.util.List;
import tictactoe.check.Verdict;
import tictactoe.check.convention.AllBoards;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Value;
import tictactoe.check.findings.Findings;
import tictactoe.check.findings.WinnerFindings;
import tictactoe.check.game.GameFindings;
import tictactoe.internal.Sentence;
import tictactoe.submissions.PassedOver;
import tictactoe.submissions.Row;

/**
 * A row in words. It holds no boards or games, so a whole class of them takes little memory.
 *
 * @param fields the row as {@code --json} prints it
 * @param finding the first thing to know, in a sentence
 * @param paragraphs one for each check, and then the notes on the files
 */
public record Summary(Value fields, Grade grade, String finding, List<String> paragraphs) {
  public static Summary of(Row row, Wording wording) {
    Verdict verdict = row.verdict();
    List<String> paragraphs = new ArrayList<>();
    for (Findings findings : verdict.findings()) {
      paragraphs.add(paragraph(findings, wording));
    }
    verdict.notes().forEach(note -> paragraphs.add(wording.say(note)));
    row.notes().forEach(note -> paragraphs.add(wording.say(note)));
    int line = verdict.deciding().line();
    Value fields =
        withCounts(verdict.toJson(), verdict.deciding())
            .with("submission", Value.of(row.submission()))
            .with("student", Value.of(row.student()))
            .with("id", Value.of(row.id()))
            .with("language", Value.of(languageOf(row)))
            .with("function", Value.of(String.join(" ", verdict.functions())))
            .with("line", line == 0 ? Value.NOTHING : Value.of(line))
            .with("message", Value.of(runTogether(paragraphs)))
            .with("files", Value.listOf(row.files(), Value::of))
            .with("passedOver", Value.listOf(row.passedOver(), file -> toJson(file, wording)));
    return new Summary(fields, Grade.of(verdict), wording.say(findingOf(verdict)), paragraphs);
  }

  /** The text of one field, or nothing. */
  public String text(String field) {
    return fields.get(field).asText();
  }

  public boolean passed() {
    return text("result").equals("pass");
  }

  /** The first advice of the check that decided, or else the headline. */
  public static Sentence findingOf(Verdict verdict) {
    Findings findings = verdict.deciding();
    boolean hasAdvice = !findings.passed() && !findings.advice().isEmpty();
    return hasAdvice ? findings.advice().get(0) : verdict.headline();
  }

  /** How many games or boards were right, and how many were tried. */
  private static Value withCounts(Value fields, Findings findings) {
    if (findings instanceof GameFindings game) {
      return fields.with("passed", Value.of(game.right())).with("total", Value.of(game.total()));
    } else if (findings instanceof WinnerFindings winner) {
      return fields
          .with("passed", Value.of(winner.right()))
          .with("total", Value.of(AllBoards.COUNT));
    }
    return fields.with("passed", Value.NOTHING).with("total", Value.NOTHING);
  }

  private static String paragraph(Findings findings, Wording wording) {
    StringBuilder paragraph = new StringBuilder(wording.say(findings.headline())).append('.');
    List<Sentence> rest = new ArrayList<>(findings.advice());
    rest.addAll(findings.details());
    rest.forEach(sentence -> paragraph.append(' ').append(wording.say(sentence)));
    return paragraph.toString();
  }

  /** A paragraph may end with moves to type, which the next must not seem to continue. */
  private static String runTogether(List<String> paragraphs) {
    StringBuilder text = new StringBuilder();
    String separator = "";
    for (String paragraph : paragraphs) {
      text.append(separator).append(paragraph);
      separator = paragraph.endsWith(".") || paragraph.endsWith("?") ? " " : " — ";
    }
    return text.toString();
  }

  /** A page's code is JavaScript. */
  private static String languageOf(Row row) {
    Language language = row.language() == Language.HTML ? Language.JAVASCRIPT : row.language();
    return language == null ? "" : language.code();
  }

  private static Value toJson(PassedOver file, Wording wording) {
    return Value.object("path", Value.of(file.path()))
        .with("reason", Value.of(wording.say(file.reason())));
  }
}
