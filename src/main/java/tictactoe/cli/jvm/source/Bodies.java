package tictactoe.cli.jvm.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;
import tictactoe.check.driver.Value;

/** Reads what each method uses, writes, compares and returns, once its names are resolved. */
public final class Bodies extends TreePathScanner<Void, Void> {
  private static final int MAX_SHORT_TEXT = 2;
  private static final int MAX_COMPARED_TEXT = 20;
  private static final Set<String> COMPARING =
      Set.of("equals", "equalsIgnoreCase", "contentEquals", "contains", "indexOf", "compareTo");
  private static final Set<String> NOT_WRITING =
      Set.of("print", "println", "printf", "format", "get", "charAt", "substring", "split", "exit");
  private static final Set<String> READERS =
      Set.of("Scanner", "BufferedReader", "DataInputStream", "InputStream", "Console", "IO");

  private static final class Body {
    final Set<String> uses = new LinkedHashSet<>();
    final Set<String> mentions = new LinkedHashSet<>();
    final Set<Value> writes = new LinkedHashSet<>();
    final Set<Value> compares = new LinkedHashSet<>();
    final Set<Value> returns = new LinkedHashSet<>();
    boolean loops;
    boolean interacts;

    Value toJson(String name) {
      return Value.object("name", Value.of(name))
          .with("uses", Value.listOf(List.copyOf(uses), Value::of))
          .with("mentions", Value.listOf(List.copyOf(mentions), Value::of))
          .with("writes", new Value.Items(List.copyOf(writes)))
          .with("compares", new Value.Items(List.copyOf(compares)))
          .with("returns", new Value.Items(List.copyOf(returns)))
          .with("loops", Value.of(loops))
          .with("interacts", Value.of(interacts));
    }
  }

  private final Trees trees;
  private final Elements elements;
  private final Constants constants;
  private final Map<String, Body> bodies = new LinkedHashMap<>();
  private final Set<Value> starts = new LinkedHashSet<>();
  private Body body = bodyOf("");
  private boolean ownsReturns;
  private String mainClass = "";
  private String firstConstructible = "";

  /** Takes a task that has analysed its trees. */
  public Bodies(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
    constants = new Constants(trees);
  }

  /** The fields {@code bodies} and {@code starts} of a listing. */
  public Value toJson() {
    List<Value> all = new ArrayList<>();
    bodies.forEach((name, each) -> all.add(each.toJson(name)));
    return Value.object("bodies", new Value.Items(all))
        .with("starts", new Value.Items(List.copyOf(starts)));
  }

  /**
   * The first class so far that has a {@code main}. With none, it is the first of which BlueJ could
   * make an object without asking for arguments, or nothing.
   */
  public String mainClass() {
    return mainClass.isEmpty() ? firstConstructible : mainClass;
  }

  @Override
  public Void scan(@Nullable Tree tree, Void unused) {
    if (tree != null) {
      switch (tree.getKind()) {
        case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> body.loops = true;
        default -> {}
      }
    }
    return super.scan(tree, null);
  }

  @Override
  public Void visitImport(ImportTree ignored, Void unused) {
    return null;
  }

  /** A method of an unnamed class belongs to the body round it. */
  @Override
  public Void visitMethod(MethodTree method, Void unused) {
    ExecutableElement element = (ExecutableElement) trees.getElement(getCurrentPath());
    TypeElement owner = (TypeElement) Objects.requireNonNull(element.getEnclosingElement());
    Body outer = body;
    boolean outerOwnsReturns = ownsReturns;
    ownsReturns = !owner.getSimpleName().isEmpty();
    if (Outlines.isMain(method)) {
      mainClass = mainClass.isEmpty() ? elements.getBinaryName(owner).toString() : mainClass;
      body = bodyOf("");
    } else if (ownsReturns) {
      body = bodyOf(nameOf(element));
      noteWhatItOverrides(element, owner, owner);
    }
    if (firstConstructible.isEmpty() && isAPlainConstructor(element, owner)) {
      firstConstructible = elements.getBinaryName(owner).toString();
    }
    body.interacts |= element.getParameters().stream().anyMatch(Bodies::isAnEvent);
    scan(method.getBody(), null);
    body = outer;
    ownsReturns = outerOwnsReturns;
    return null;
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
    boolean outerOwnsReturns = ownsReturns;
    ownsReturns = false;
    super.visitLambdaExpression(lambda, null);
    ownsReturns = outerOwnsReturns;
    return null;
  }

  @Override
  public Void visitIdentifier(IdentifierTree identifier, Void unused) {
    mention(identifier.getName());
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree select, Void unused) {
    mention(select.getIdentifier());
    return super.visitMemberSelect(select, null);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
    mention(reference.getName());
    return super.visitMemberReference(reference, null);
  }

  @Override
  public Void visitNewClass(NewClassTree creation, Void unused) {
    noteUse(trees.getElement(getCurrentPath()));
    creation.getArguments().forEach(this::write);
    return super.visitNewClass(creation, null);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    Element method = trees.getElement(getCurrentPath());
    String name = method.getSimpleName().toString();
    if (COMPARING.contains(name)) {
      call.getArguments().forEach(this::compare);
      if (call.getMethodSelect() instanceof MemberSelectTree select) {
        compare(select.getExpression());
      }
    } else if (!NOT_WRITING.contains(name) || trees.getTree(method) != null) {
      call.getArguments().forEach(this::write);
    }
    body.interacts |=
        name.equals("showInputDialog")
            || (name.startsWith("add") && name.endsWith("Listener"))
            || (READERS.contains(ownerOf(method))
                && (name.startsWith("next") || name.startsWith("read")));
    return super.visitMethodInvocation(call, null);
  }

  @Override
  public Void visitVariable(VariableTree variable, Void unused) {
    boolean countsALoop = getCurrentPath().getParentPath().getLeaf() instanceof ForLoopTree;
    if (!countsALoop) {
      write(variable.getInitializer());
    }
    return scan(variable.getInitializer(), null);
  }

  @Override
  public Void visitAssignment(AssignmentTree assignment, Void unused) {
    write(assignment.getExpression());
    return super.visitAssignment(assignment, null);
  }

  @Override
  public Void visitNewArray(NewArrayTree array, Void unused) {
    if (array.getInitializers() != null) {
      array.getInitializers().forEach(this::write);
    }
    constants.boardAt(getCurrentPath()).ifPresent(starts::add);
    return super.visitNewArray(array, null);
  }

  @Override
  public Void visitReturn(ReturnTree statement, Void unused) {
    write(statement.getExpression());
    if (ownsReturns) {
      body.returns.addAll(valuesOf(statement.getExpression()));
    }
    return super.visitReturn(statement, null);
  }

  @Override
  public Void visitBinary(BinaryTree operation, Void unused) {
    if (operation.getKind() == Tree.Kind.EQUAL_TO
        || operation.getKind() == Tree.Kind.NOT_EQUAL_TO) {
      compare(operation.getLeftOperand());
      compare(operation.getRightOperand());
    }
    return super.visitBinary(operation, null);
  }

  @Override
  public Void visitCase(CaseTree label, Void unused) {
    label.getExpressions().forEach(this::compare);
    return super.visitCase(label, null);
  }

  private Body bodyOf(String name) {
    return bodies.computeIfAbsent(name, unused -> new Body());
  }

  /** The simple name of the class that declares a member. */
  static String ownerOf(Element member) {
    return Objects.requireNonNull(member.getEnclosingElement()).getSimpleName().toString();
  }

  private static String nameOf(Element method) {
    boolean constructs = method.getKind() == ElementKind.CONSTRUCTOR;
    return ownerOf(method) + "." + (constructs ? "new" : method.getSimpleName());
  }

  private static boolean isAnEvent(VariableElement parameter) {
    return parameter.asType().toString().startsWith("java.awt.event.");
  }

  /**
   * A call of the overridden method may reach this one. Java's library calls from the top level.
   */
  private void noteWhatItOverrides(ExecutableElement method, TypeElement owner, TypeElement type) {
    List<javax.lang.model.type.TypeMirror> parents = new ArrayList<>(type.getInterfaces());
    parents.add(type.getSuperclass());
    for (javax.lang.model.type.TypeMirror parent : parents) {
      if (parent instanceof javax.lang.model.type.DeclaredType declared
          && declared.asElement() instanceof TypeElement above) {
        for (ExecutableElement other : ElementFilter.methodsIn(above.getEnclosedElements())) {
          if (elements.overrides(method, other, owner)) {
            bodyOf(trees.getTree(other) == null ? "" : nameOf(other)).uses.add(nameOf(method));
          }
        }
        noteWhatItOverrides(method, owner, above);
      }
    }
  }

  private void mention(CharSequence name) {
    body.mentions.add(name.toString());
    noteUse(trees.getElement(getCurrentPath()));
  }

  private void noteUse(@Nullable Element element) {
    if (element instanceof ExecutableElement
        && trees.getTree(element) instanceof MethodTree method
        && !Outlines.isMain(method)
        && !ownerOf(element).isEmpty()) {
      body.uses.add(nameOf(element));
    }
  }

  private void write(@Nullable ExpressionTree expression) {
    valuesOf(expression).stream().filter(v -> isShort(v, MAX_SHORT_TEXT)).forEach(body.writes::add);
  }

  private void compare(ExpressionTree expression) {
    valuesOf(expression).stream()
        .filter(value -> isShort(value, MAX_COMPARED_TEXT))
        .forEach(body.compares::add);
  }

  private List<Value> valuesOf(@Nullable ExpressionTree expression) {
    return expression == null
        ? List.of()
        : constants.valuesAt(new TreePath(getCurrentPath(), expression));
  }

  private static boolean isShort(Value value, int maxLength) {
    return value instanceof Value.Symbol
        || (value instanceof Value.Chars text && text.value().length() <= maxLength)
        || (value instanceof Value.Numeric && value.asInt() >= -1 && value.asInt() <= 2);
  }

  private static boolean isAPlainConstructor(ExecutableElement method, TypeElement owner) {
    return method.getKind() == ElementKind.CONSTRUCTOR
        && method.getParameters().isEmpty()
        && owner.getKind() == ElementKind.CLASS
        && !owner.getNestingKind().isNested()
        && !owner.getModifiers().contains(Modifier.ABSTRACT);
  }
}
