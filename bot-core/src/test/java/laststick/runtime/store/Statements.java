package laststick.runtime.store;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Finds in the source every statement that is handed to a {@link Tx}, whether or not
 * any test runs it. It follows constants, variables, parameters, loops over a {@code List.of}, {@code +}, {@code ?:} and {@code formatted}.
 */
final class Statements {
    private static final Pattern SQL = Pattern.compile("\\b(SELECT|INSERT|UPDATE|DELETE|WHERE)\\b");

    /** @param origin the name of its class */
    record Statement(String origin, String sql) {
        @Override
        public String toString() {
            return origin + ": " + sql.replace(IdBatch.IN, " IN (?, ...)");
        }
    }

    private record Call(TreePath path, ExecutableElement target, List<TreePath> arguments) {}

    /** A value depends on a parameter of this method, and so on who calls it. */
    @SuppressWarnings("serial")
    private static final class NeedsCaller extends RuntimeException {
        final transient ExecutableElement method;

        NeedsCaller(ExecutableElement method) {
            this.method = method;
        }
    }

    final Set<Statement> found = new LinkedHashSet<>();
    /** SQL that cannot be worked out, or that reaches the database in some other way. */
    final List<String> unexamined = new ArrayList<>();

    private final Trees trees;
    private final List<Call> calls = new ArrayList<>();
    private final List<TreePath> literals = new ArrayList<>();
    private final Set<Tree> examined = new HashSet<>();
    /** The calls by way of which the statement in hand is reached. */
    private final Map<Element, Call> callers = new HashMap<>();

    static Statements under(Path root) throws IOException {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                String text = Files.readString(file);
                if (SQL.matcher(text).find() || text.contains("tx")) {
                    files.add(file);
                }
            }
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            List<String> options = List.of("-proc:none", "-cp", System.getProperty("java.class.path"));
            return new Statements((JavacTask)
                    compiler.getTask(null, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files)));
        }
    }

    private Statements(JavacTask task) throws IOException {
        trees = Trees.instance(task);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        task.analyze();
        units.forEach(this::collect);
        calls.stream()
                .filter(Statements::takesSql)
                .map(call -> call.arguments.get(0))
                .filter(sql -> !origin(sql).equals(Tx.class.getSimpleName()))
                .forEach(sql -> examine(sql, origin(sql)));
        // The store's own statements are about connections, locks and whole files, and never go through a Tx.
        literals.stream()
                .filter(literal -> !examined.contains(literal.getLeaf())
                        && !literal.getCompilationUnit()
                                .getPackageName()
                                .toString()
                                .equals(Tx.class.getPackageName()))
                .forEach(literal -> unexamined.add(origin(literal) + ": " + literal.getLeaf()));
    }

    private void collect(CompilationUnitTree unit) {
        new TreePathScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
                add(call.getArguments());
                return super.visitMethodInvocation(call, null);
            }

            @Override
            public Void visitNewClass(NewClassTree call, Void unused) {
                add(call.getArguments());
                return super.visitNewClass(call, null);
            }

            @Override
            public Void visitLiteral(LiteralTree literal, Void unused) {
                if (literal.getValue() instanceof String text
                        && SQL.matcher(text).find()) {
                    literals.add(getCurrentPath());
                }
                return null;
            }

            private void add(List<? extends ExpressionTree> arguments) {
                TreePath call = getCurrentPath();
                if (trees.getElement(call) instanceof ExecutableElement target) {
                    calls.add(new Call(
                            call,
                            target,
                            arguments.stream()
                                    .map(each -> new TreePath(call, each))
                                    .toList()));
                }
            }
        }.scan(unit, null);
    }

    private static boolean takesSql(Call call) {
        return List.of(Tx.class.getName(), Queries.class.getName())
                        .contains(call.target.getEnclosingElement().toString())
                && !call.arguments.isEmpty()
                && call.target.getParameters().get(0).asType().toString().equals(String.class.getName());
    }

    private void examine(TreePath sql, String origin) {
        try {
            values(sql)
                    .forEach(
                            text -> found.add(new Statement(origin, text.strip().replaceAll("\\s+", " "))));
        } catch (NeedsCaller needs) {
            List<Call> all = calls.stream()
                    .filter(call -> call.target.equals(needs.method))
                    .toList();
            if (all.isEmpty()) {
                unexamined.add(origin + ": " + needs.method);
            }
            for (Call call : all) {
                callers.put(needs.method, call);
                examine(sql, origin(call.path));
            }
            callers.remove(needs.method);
        } catch (IllegalArgumentException e) {
            unexamined.add(origin + ": " + e.getMessage());
        }
    }

    /** Every value that the expression can have. */
    private List<String> values(TreePath path) {
        Tree tree = path.getLeaf();
        examined.add(tree);
        if (tree instanceof LiteralTree literal) {
            return List.of(String.valueOf(literal.getValue()));
        } else if (tree instanceof ParenthesizedTree inner) {
            return values(path, inner.getExpression());
        } else if (tree instanceof BinaryTree sum && tree.getKind() == Tree.Kind.PLUS) {
            return combine(values(path, sum.getLeftOperand()), values(path, sum.getRightOperand()), String::concat);
        } else if (tree instanceof ConditionalExpressionTree choice) {
            return Stream.of(choice.getTrueExpression(), choice.getFalseExpression())
                    .flatMap(branch -> values(path, branch).stream())
                    .toList();
        } else if (tree instanceof MethodInvocationTree call) {
            return results(path, call);
        } else if (trees.getElement(path) instanceof VariableElement variable) {
            return values(variable);
        }
        throw new IllegalArgumentException(tree.toString());
    }

    private List<String> values(TreePath parent, Tree child) {
        return values(new TreePath(parent, child));
    }

    private List<String> values(VariableElement variable) {
        TreePath declaration = trees.getPath(variable);
        if (variable.getKind() == ElementKind.PARAMETER
                && variable.getEnclosingElement() instanceof ExecutableElement method
                && method.getParameters().contains(variable)) {
            Call caller = callers.get(method);
            if (caller == null) {
                throw new NeedsCaller(method);
            }
            return values(caller.arguments.get(method.getParameters().indexOf(variable)));
        } else if (declaration != null
                && declaration.getParentPath().getLeaf() instanceof EnhancedForLoopTree loop
                && loop.getExpression() instanceof MethodInvocationTree list
                && list.getMethodSelect().toString().equals("List.of")) {
            TreePath path = new TreePath(declaration.getParentPath(), list);
            return list.getArguments().stream()
                    .flatMap(each -> values(path, each).stream())
                    .toList();
        } else if (declaration != null
                && declaration.getLeaf() instanceof VariableTree declared
                && declared.getInitializer() != null) {
            try {
                return values(declaration, declared.getInitializer());
            } catch (IllegalArgumentException computed) {
                return List.of(constant(variable));
            }
        } else if (variable.getKind() == ElementKind.FIELD) {
            return List.of(constant(variable));
        }
        throw new IllegalArgumentException(variable.toString());
    }

    private List<String> results(TreePath path, MethodInvocationTree call) {
        Element method = trees.getElement(path);
        if (method.getSimpleName().contentEquals("formatted")
                && call.getMethodSelect() instanceof MemberSelectTree on) {
            List<String> texts = values(new TreePath(path, on), on.getExpression());
            for (int i = 0; i < call.getArguments().size(); i++) {
                String numbered = "%" + (i + 1) + "$s";
                texts = combine(
                        texts,
                        values(path, call.getArguments().get(i)),
                        (text, value) -> text.replaceFirst("%[sd]", Matcher.quoteReplacement(value))
                                .replace(numbered, value));
            }
            return texts;
        }
        List<String> returned = new ArrayList<>();
        TreePath body = trees.getPath(method);
        if (body != null) {
            calls.stream().filter(each -> call.equals(each.path.getLeaf())).forEach(each -> callers.put(method, each));
            new TreePathScanner<Void, Void>() {
                @Override
                public Void visitReturn(ReturnTree result, Void unused) {
                    returned.addAll(values(getCurrentPath(), result.getExpression()));
                    return null;
                }
            }.scan(body, null);
        }
        if (returned.isEmpty()) {
            throw new IllegalArgumentException(call.toString());
        }
        return returned;
    }

    /** A static field that is computed, or whose class has no SQL and so has not been parsed. */
    private static String constant(VariableElement variable) {
        try {
            Field field = Class.forName(variable.getEnclosingElement().toString())
                    .getDeclaredField(variable.getSimpleName().toString());
            field.setAccessible(true);
            return String.valueOf(field.get(null));
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new IllegalArgumentException(variable.toString(), e);
        }
    }

    private static List<String> combine(List<String> firsts, List<String> seconds, BinaryOperator<String> how) {
        return firsts.stream()
                .flatMap(first -> seconds.stream().map(second -> how.apply(first, second)))
                .toList();
    }

    private static String origin(TreePath path) {
        return path.getCompilationUnit().getSourceFile().getName().replaceAll(".*[/\\\\]|\\.java", "");
    }
}
