package tictactoe.cli.jvm.source;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.SourceFile;

/**
 * Finds which files take classes from which. The files may be a whole class's, with thirty named
 * {@code Main}, so each is parsed by itself and its free names are looked for in the others.
 */
public final class Outlines {
  private static final List<String> TEST_LIBRARIES = List.of("org.junit", "junit.", "org.testng");

  /** The names in one file. */
  private static final class Names extends TreeScanner<Void, Void> {
    final SourceFile file;
    final String ownPackage;
    final Set<String> topLevel = new HashSet<>();
    final Set<String> imports = new LinkedHashSet<>();

    /** Simple names, and dotted ones such as {@code game.Board}, in order. */
    final Set<String> used = new LinkedHashSet<>();

    final Set<String> classes = new HashSet<>();
    final Set<String> variables = new HashSet<>();
    final Set<String> usedAsTypes = new HashSet<>();
    boolean starts;

    Names(SourceFile file, CompilationUnitTree unit) {
      this.file = file;
      ownPackage = Objects.toString(unit.getPackageName(), "");
      unit.getImports().forEach(each -> imports.add(each.getQualifiedIdentifier().toString()));
      for (Tree type : unit.getTypeDecls()) {
        if (type instanceof ClassTree declared) {
          topLevel.add(declared.getSimpleName().toString());
        }
      }
      scan(unit.getTypeDecls(), null);
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
      classes.add(type.getSimpleName().toString());
      starts |= hasMain(type);
      return super.visitClass(type, null);
    }

    @Override
    public Void visitTypeParameter(TypeParameterTree parameter, Void unused) {
      classes.add(parameter.getName().toString());
      return super.visitTypeParameter(parameter, null);
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
      variables.add(variable.getName().toString());
      usedAsTypes.add(String.valueOf(variable.getType()).replace("[]", ""));
      return super.visitVariable(variable, null);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
      usedAsTypes.add(creation.getIdentifier().toString());
      return super.visitNewClass(creation, null);
    }

    /** A method's name is no class's. */
    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
      if (call.getMethodSelect() instanceof MemberSelectTree select) {
        scan(select.getExpression(), null);
      }
      return scan(call.getArguments(), null);
    }

    /** Nor is a label's, which is an enum's constant. */
    @Override
    public Void visitCase(CaseTree label, Void unused) {
      return label.getStatements() == null
          ? scan(label.getBody(), null)
          : scan(label.getStatements(), null);
    }

    @Override
    public Void visitIdentifier(IdentifierTree identifier, Void unused) {
      used.add(identifier.getName().toString());
      return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree select, Void unused) {
      used.add(select.toString());
      return super.visitMemberSelect(select, null);
    }

    /** Whether it takes this class from the other file. */
    boolean takes(String name, Names other) {
      String full = other.ownPackage.isEmpty() ? name : other.ownPackage + "." + name;
      if (!full.equals(name)
          && (used.contains(full)
              || imports.stream().anyMatch(each -> (each + ".").startsWith(full + ".")))) {
        return true;
      }
      boolean isFree =
          used.contains(name)
              && !classes.contains(name)
              && (!variables.contains(name) || usedAsTypes.contains(name))
              && imports.stream().noneMatch(each -> each.endsWith("." + name));
      return isFree
          && (other.ownPackage.equals(ownPackage) || imports.contains(other.ownPackage + ".*"));
    }

    boolean isIgnorable() {
      return file.path().endsWith("-info.java")
          || imports.stream().anyMatch(each -> TEST_LIBRARIES.stream().anyMatch(each::startsWith));
    }
  }

  private Outlines() {}

  /** Where several files have a class, the nearest is taken, and of those the first. */
  public static List<Outline> of(List<SourceFile> files) throws IOException {
    if (files.isEmpty()) {
      return List.of();
    }
    List<Names> all = new ArrayList<>();
    try (Javac javac = new Javac(files)) {
      for (CompilationUnitTree unit : javac.parse()) {
        all.add(new Names(javac.fileOf(unit.getSourceFile()), unit));
      }
    }
    List<Outline> outlines = new ArrayList<>();
    for (Names names : all) {
      boolean starts =
          names.starts || (names.topLevel.isEmpty() && Errors.hasMainInNoClass(names.file));
      outlines.add(new Outline(names.file.path(), needs(names, all), starts, names.isIgnorable()));
    }
    return outlines;
  }

  static boolean hasMain(ClassTree type) {
    return type.getMembers().stream()
        .anyMatch(member -> member instanceof MethodTree method && isMain(method));
  }

  static boolean isMain(MethodTree method) {
    List<? extends VariableTree> parameters = method.getParameters();
    return method.getName().contentEquals("main")
        && (parameters.isEmpty()
            || (parameters.size() == 1
                && parameters.get(0).getType() instanceof ArrayTypeTree
                && parameters.get(0).getType().toString().contains("String")));
  }

  private static List<String> needs(Names user, List<Names> all) {
    Map<String, Names> nearest = new TreeMap<>();
    for (Names other : all) {
      for (String name : other.topLevel) {
        if (!other.equals(user) && user.takes(name, other)) {
          nearest.merge(
              other.ownPackage + "." + name,
              other,
              (first, second) -> distance(user, second) < distance(user, first) ? second : first);
        }
      }
    }
    return nearest.values().stream().map(names -> names.file.path()).distinct().toList();
  }

  private static int distance(Names from, Names to) {
    String[] first = from.file.path().split("/");
    String[] second = to.file.path().split("/");
    int shared = Arrays.mismatch(first, second);
    return first.length + second.length - 2 * (shared < 0 ? first.length : shared);
  }
}
