package tictactoe.cli.jvm.rewrite;

import java.io.File;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import tictactoe.cli.jvm.standin.Chance;
import tictactoe.cli.jvm.standin.Clock;
import tictactoe.cli.jvm.standin.FirstObjects;
import tictactoe.cli.jvm.standin.OwnFolder;
import tictactoe.cli.jvm.standin.Run;

/** Changes a program's classes so that it can be run many times, with no one there. */
public final class Rewriter {
  /** Where a class file has the low byte of its version. */
  private static final int VERSION_BYTE = 7;

  private static final Set<String> GENERATORS =
      Set.of("java/util/Random", "java/util/SplittableRandom");

  private final Map<String, ClassNode> own = new HashMap<>();

  private Rewriter() {}

  /** Takes and gives each class's bytes by its name. */
  public static Map<String, byte[]> rewrite(Map<String, byte[]> classes) {
    Rewriter rewriter = new Rewriter();
    classes.forEach((name, bytes) -> rewriter.own.put(name.replace('.', '/'), read(bytes)));
    Map<String, byte[]> rewritten = new LinkedHashMap<>();
    classes.forEach(
        (name, bytes) -> {
          ClassNode type = Objects.requireNonNull(rewriter.own.get(name.replace('.', '/')));
          type.methods.forEach(rewriter::rewrite);
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          type.accept(writer);
          byte[] changed = writer.toByteArray();
          changed[VERSION_BYTE] = bytes[VERSION_BYTE];
          rewritten.put(name, changed);
        });
    return rewritten;
  }

  /** ASM refuses a class from a JDK that is newer than itself, so it is shown an older version. */
  private static ClassNode read(byte[] bytes) {
    byte[] older = bytes.clone();
    older[VERSION_BYTE] = Opcodes.V17;
    ClassNode type = new ClassNode();
    new ClassReader(older).accept(new ClassRemapper(type, StandIns.forClasses()), 0);
    return type;
  }

  private void rewrite(MethodNode method) {
    InsnList code = method.instructions;
    if (code.size() == 0) {
      return;
    }
    if (method.name.equals("<init>")) {
      noteTheObject(code);
    }
    Set<LabelNode> passed = new HashSet<>();
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
        code.insertBefore(jump, call(Run.class, "step", "()V"));
      } else if (instruction instanceof MethodInsnNode call && !StandIns.isOne(call.owner)) {
        rewriteCall(method, call);
      } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
        rewriteReferences(code, lambda);
      }
    }
    code.insert(call(Run.class, "step", "()V"));
  }

  /**
   * Right after {@code super(…)}, which is the first constructor call that no {@code new} awaits.
   */
  private static void noteTheObject(InsnList code) {
    int awaited = 0;
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction.getOpcode() == Opcodes.NEW) {
        awaited++;
      } else if (instruction instanceof MethodInsnNode call
          && call.name.equals("<init>")
          && awaited-- == 0) {
        code.insert(call, call(FirstObjects.class, "note", "(Ljava/lang/Object;)V"));
        code.insert(call, new VarInsnNode(Opcodes.ALOAD, 0));
        return;
      }
    }
  }

  private void rewriteCall(MethodNode method, MethodInsnNode call) {
    InsnList code = method.instructions;
    Use use =
        libraryUse(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC);
    if (use == null) {
      return;
    }
    Handle standIn = call.getOpcode() == Opcodes.INVOKESPECIAL ? null : StandIns.forMethod(use);
    if (standIn != null) {
      code.set(
          call,
          new MethodInsnNode(
              Opcodes.INVOKESTATIC, standIn.getOwner(), standIn.getName(), standIn.getDesc()));
    } else if (use.isRefused()) {
      code.insertBefore(call, refusal(use));
    } else if (use.touchesFiles()) {
      code.insertBefore(call, confinedArguments(use, method.maxLocals));
    } else if (use.isPlainConstructor() && GENERATORS.contains(use.owner())) {
      code.insertBefore(call, call(Chance.class, "seed", "()J"));
      call.desc = "(J)V";
    } else if (use.isPlainConstructor() && use.owner().equals("java/util/Date")) {
      code.insertBefore(call, call(Clock.class, "currentTimeMillis", "()J"));
      call.desc = "(J)V";
    }
  }

  /** A reference such as {@code Files::delete} leaves no place to look at its arguments. */
  private void rewriteReferences(InsnList code, InvokeDynamicInsnNode lambda) {
    for (int i = 0; i < lambda.bsmArgs.length; i++) {
      if (lambda.bsmArgs[i] instanceof Handle to && to.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
        boolean isStatic = to.getTag() == Opcodes.H_INVOKESTATIC;
        Use use = libraryUse(to.getOwner(), to.getName(), to.getDesc(), isStatic);
        Handle standIn = use == null ? null : StandIns.forMethod(use);
        if (standIn != null) {
          lambda.bsmArgs[i] = standIn;
        } else if (use != null && (use.isRefused() || use.touchesFiles())) {
          code.insertBefore(lambda, refusal(use));
        }
      }
    }
  }

  /** The method of Java's library that a call reaches, or null for one of the program's own. */
  private @Nullable Use libraryUse(String owner, String name, String descriptor, boolean isStatic) {
    ClassNode type = own.get(owner);
    if (type == null) {
      boolean isOurs = StandIns.isOne(owner) || owner.startsWith("[");
      return isOurs ? null : new Use(owner, name, descriptor, isStatic);
    }
    boolean declares =
        type.methods.stream().anyMatch(m -> m.name.equals(name) && m.desc.equals(descriptor));
    return declares ? null : libraryUse(type.superName, name, descriptor, isStatic);
  }

  private static InsnList refusal(Use use) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(use.toString()));
    code.add(call(OwnFolder.class, "refuse", "(Ljava/lang/String;)V"));
    return code;
  }

  /** Takes the arguments off the stack, and puts them back with each file among them confined. */
  private static InsnList confinedArguments(Use use, int firstFreeLocal) {
    Type[] types = Type.getArgumentTypes(use.descriptor());
    InsnList code = new InsnList();
    for (int i = types.length - 1; i >= 0; i--) {
      code.add(new VarInsnNode(types[i].getOpcode(Opcodes.ISTORE), firstFreeLocal + 2 * i));
    }
    if (use.actsOnItsFile()) {
      code.add(confining(Type.getType(File.class)));
    }
    for (int i = 0; i < types.length; i++) {
      code.add(new VarInsnNode(types[i].getOpcode(Opcodes.ILOAD), firstFreeLocal + 2 * i));
      if (use.takesAFileAt(i)) {
        code.add(confining(types[i]));
      }
    }
    return code;
  }

  private static MethodInsnNode confining(Type type) {
    return call(OwnFolder.class, "confine", Type.getMethodDescriptor(type, type));
  }

  private static MethodInsnNode call(Class<?> owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor);
  }
}
