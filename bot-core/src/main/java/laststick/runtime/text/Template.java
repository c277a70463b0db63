package laststick.runtime.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import laststick.platform.Span;
import laststick.platform.Text;

/** One line of a language's file, split once into its parts. Values are never read as markup. The JDK's {@code MessageFormat} makes only strings, and cannot count in Russian. */
record Template(List<Part> parts) {
    private static final Pattern TOKEN = Pattern.compile("\\{([0-9])((?:\\|[^|}]*)*)}|\\{/([a-z]+)}|[*`]|[^{*`]+");

    enum Face {
        PLAIN,
        BOLD,
        CODE
    }

    sealed interface Part {}

    record Literal(String words, Face face) implements Part {}

    record Value(int index, Face face) implements Part {}

    record Counted(int index, List<String> forms, Face face) implements Part {}

    record Command(String name) implements Part {}

    static Template parse(String line) {
        List<Part> parts = new ArrayList<>();
        Matcher token = TOKEN.matcher(line);
        Face face = Face.PLAIN;
        for (int at = 0; at < line.length(); at = token.end()) {
            if (!token.region(at, line.length()).lookingAt()) {
                throw new IllegalArgumentException("A brace opens no placeholder in: " + line);
            }
            String found = token.group();
            if (found.equals("*") || found.equals("`")) {
                face = face != Face.PLAIN ? Face.PLAIN : found.equals("*") ? Face.BOLD : Face.CODE;
            } else {
                parts.add(part(token, face));
            }
        }
        if (face != Face.PLAIN) {
            throw new IllegalArgumentException("A * or ` is not closed in: " + line);
        }
        return new Template(parts);
    }

    private static Part part(Matcher token, Face face) {
        if (token.group(3) != null) {
            return new Command(token.group(3));
        }
        if (token.group(1) == null) {
            return new Literal(token.group(), face);
        }
        int index = Integer.parseInt(token.group(1));
        String forms = token.group(2);
        return forms.isEmpty()
                ? new Value(index, face)
                : new Counted(index, List.of(forms.substring(1).split("\\|", -1)), face);
    }

    Text fill(Plural plural, Object[] values) {
        Spans spans = new Spans();
        for (Part part : parts) {
            if (part instanceof Literal literal) {
                spans.write(literal.words(), literal.face());
            } else if (part instanceof Counted counted) {
                long number = ((Number) values[counted.index()]).longValue();
                spans.write(counted.forms().get(plural.formOf(number)), counted.face());
            } else if (part instanceof Command command) {
                spans.add(new Span.CommandName(command.name()));
            } else if (part instanceof Value value) {
                spans.insert(values[value.index()], value.face());
            }
        }
        return spans.text();
    }

    /** Gathers neighbouring words of one face into one span, since markup that closes and reopens can misread. */
    private static final class Spans {
        private final List<Span> done = new ArrayList<>();
        private final StringBuilder run = new StringBuilder();
        private Face runFace = Face.PLAIN;

        void write(String words, Face face) {
            if (face != runFace) {
                endRun();
                runFace = face;
            }
            run.append(words);
        }

        void insert(Object value, Face face) {
            if (value instanceof Text text) {
                text.spans().forEach(span -> insert(span, face));
            } else if (value instanceof Span.Plain plain) {
                write(plain.plain(), face);
            } else if (value instanceof Span span) {
                add(span);
            } else {
                write(value.toString(), face);
            }
        }

        void add(Span span) {
            endRun();
            done.add(span);
        }

        Text text() {
            endRun();
            return new Text(done);
        }

        private void endRun() {
            if (!run.isEmpty()) {
                String words = run.toString();
                done.add(
                        switch (runFace) {
                            case PLAIN -> new Span.Plain(words);
                            case BOLD -> new Span.Bold(words);
                            case CODE -> new Span.Code(words);
                        });
                run.setLength(0);
            }
        }
    }
}
