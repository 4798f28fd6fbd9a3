package tictactoe.build;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.util.List;
import java.util.logging.Level;
import java.util.regex.Pattern;

/**
 * TeaVM's CommonJS output, ready to ship as a classic script or as an ES module.
 *
 * @param expression runs the Java {@code main} and gives an object of the exported functions
 * @param exports the names of those functions
 */
record Script(String expression, List<String> exports) {
  private static final String NOTICE =
      "/*! Includes TeaVM's runtime and class library, copyright Alexey Andreev and contributors,"
          + " under the Apache License 2.0: see NOTICE.txt. */";
  private static final Pattern EXPORT = Pattern.compile("\\bexports\\.(?!main\\b)(\\w+)\\s*=");
  private static final String ASSIGNMENT = "api=";

  /** Adds no line above TeaVM's first, so that its source map still fits if nothing is minified. */
  static Script of(String compiled, boolean minify) {
    String expression =
        "(exports=>{" + compiled + "\nexports.main();delete exports.main;return exports})({})";
    List<String> exports = EXPORT.matcher(compiled).results().map(found -> found.group(1)).toList();
    return new Script(Literals.ascii(minify ? minifyExpression(expression) : expression), exports);
  }

  private static String minifyExpression(String expression) {
    return "(()=>{'use strict';let api;" + minify(ASSIGNMENT + expression) + "return api})()";
  }

  /** Closure Compiler takes about a twelfth off what TeaVM's own minifier leaves. */
  private static String minify(String javaScript) {
    CompilerOptions options = new CompilerOptions();
    CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
    WarningLevel.QUIET.setOptionsForWarningLevel(options);
    options.setLanguageOut(CompilerOptions.LanguageMode.ECMASCRIPT_2020);
    options.setEmitUseStrict(false);
    options.setTrustedStrings(true);
    // Inlining functions makes the text shorter, but it then gzips worse.
    options.setInlineFunctions(CompilerOptions.Reach.NONE);
    options.setLineLengthThreshold(Integer.MAX_VALUE);
    Compiler.setLoggingLevel(Level.OFF);
    Compiler compiler = new Compiler();
    SourceFile source = SourceFile.fromCode("script.js", javaScript);
    if (!compiler.compile(List.of(), List.of(source), options).success) {
      throw new IllegalStateException("The script did not minify: " + compiler.getErrors());
    }
    return compiler.toSource().strip();
  }

  /**
   * Adds its functions to the one global, whichever scripts came before. Of two copies of a
   * function, the first stays.
   */
  String asPartOfLibrary() {
    return NOTICE + addToGlobal();
  }

  /** The same, but a second copy of the script does not even run. */
  String asLibrary() {
    return NOTICE + "globalThis.TicTacToe?.judge||" + addToGlobal();
  }

  private String addToGlobal() {
    return "(part=>{globalThis.TicTacToe=Object.assign(globalThis.TicTacToe??{},"
        + ("{...part,...globalThis.TicTacToe})})(" + expression + ");\n");
  }

  /** Only runs, and defines nothing. */
  String asProgram() {
    return NOTICE + expression + ";\n";
  }

  /**
   * One module that runs some scripts in order, and exports their functions. A module has no {@code
   * document.currentScript}, so {@code ScriptFolder} is given its address.
   */
  static String moduleOf(Script... scripts) {
    StringBuilder module = new StringBuilder(NOTICE);
    module.append("const ticTacToeModuleAddress=import.meta.url;");
    for (Script script : scripts) {
      String names = String.join(",", script.exports);
      module.append("export const{" + names + "}=" + script.expression + ";\n");
    }
    return module.toString();
  }
}
