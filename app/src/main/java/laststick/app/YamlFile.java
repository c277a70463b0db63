package laststick.app;

import static java.util.Objects.requireNonNullElse;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.LastStick;
import laststick.rules.options.Option;
import laststick.rules.options.Parsed;
import laststick.rules.options.PartialOptions;
import laststick.runtime.parsing.OptionParser;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads the YAML file as a tree of text with line numbers: no object is built from it, and no alias expanded. */
final class YamlFile {
    // "boards:5" and "boards = 5" are not YAML, but have one meaning.
    private static final Pattern NEARLY_A_KEY = Pattern.compile("^( *+[A-Za-z][\\w-]*+) *+(?::(?=[^ /])|=(?=[^=]*+$))");
    private static final Pattern INDENT = Pattern.compile("(?m)^ {1,8}(?=\\w)");

    // A small file can repeat an alias of a long value until the memory is full.
    private static final int MOST_CHARACTERS = 20_000;

    private final String name;
    private final RawSettings settings;
    private PartialOptions rules = PartialOptions.NONE;
    private String whereRowsAre;
    private int charactersLeft = MOST_CHARACTERS;

    YamlFile(Path file, String name, Path folder) {
        this.name = name;
        this.whereRowsAre = name;
        this.settings = new RawSettings(folder);
        parse(TextFile.read(file, name)).filter(root -> !isEmpty(root)).ifPresent(root -> section(root, ""));
        rules.problem().ifPresent(problem -> {
            throw new UsageException(whereRowsAre, LastStick.explain(problem));
        });
    }

    RawSettings settings() {
        return settings;
    }

    PartialOptions rules() {
        return rules;
    }

    private Optional<Node> parse(String text) {
        // YAML forbids tabs, so each stands for one level of the file's own indentation.
        String level = INDENT.matcher(text)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("  ");
        String yaml = text.lines()
                .map(line -> TextFile.visible(line.replace("\t", level)))
                .map(line -> NEARLY_A_KEY.matcher(line).replaceFirst("$1: "))
                .collect(Collectors.joining("\n"));
        LoaderOptions limits = new LoaderOptions();
        limits.setMaxAliasesForCollections(0);
        limits.setNestingDepthLimit(8);
        try {
            return Optional.ofNullable(new Yaml(limits).compose(new StringReader(yaml)));
        } catch (MarkedYAMLException e) {
            // Not its whole message, which quotes the line.
            throw new UsageException(
                    name + ", line "
                            + (requireNonNullElse(e.getProblemMark(), e.getContextMark())
                                            .getLine()
                                    + 1),
                    "this is not YAML (" + e.getProblem() + "). Look at the indentation, the colons and the quotes.");
        } catch (YAMLException e) {
            throw new UsageException(
                    name + " is refused, as it may hold no aliases of lists or sections, deep nesting or"
                            + " control characters (" + e.getMessage() + ").");
        }
    }

    private void section(Node node, String prefix) {
        if (!(node instanceof MappingNode mapping)) {
            throw new UsageException(
                    where(node), "expected lines of key: value, such as \"rules:\" with \"boards: 5\" under it.");
        }
        for (NodeTuple entry : mapping.getValue()) {
            String key = prefix + text(entry.getKeyNode());
            String setting = Setting.normalise(key);
            Node value = entry.getValueNode();
            if (setting.equals("RULES")) {
                rules(value);
            } else if (setting.matches("TELEGRAM|DISCORD|TELEGRAM_WEBHOOK|TABLE")) {
                if (!isEmpty(value)) {
                    section(value, key + ".");
                }
            } else {
                set(key, setting, entry);
            }
        }
    }

    private void set(String key, String setting, NodeTuple entry) {
        String where = where(entry.getKeyNode());
        Optional<Option> rule = option(key);
        if (rule.isPresent()) {
            throw new UsageException(where, UsageException.quote(key) + " is a rule, so indent it under \"rules:\".");
        }
        String value = entry.getValueNode() instanceof ScalarNode scalar ? text(scalar) : "";
        if (setting.endsWith("CONFIG")
                || !(settings.set(setting, value, where) || settings.set(Setting.PREFIX + setting, value, where))) {
            Stream<String> keys = Arrays.stream(Setting.values())
                    .filter(each -> each != Setting.LAST_STICK_CONFIG)
                    .map(Setting::yamlKey);
            throw new UsageException(
                    where,
                    UsageException.quote(key) + " is not a setting. "
                            + DidYouMean.among(
                                    key, Stream.concat(Stream.of("rules"), keys).toList()));
        }
        if (!(entry.getValueNode() instanceof ScalarNode)) {
            throw new UsageException(where, UsageException.quote(key) + " takes a single value.");
        }
    }

    private void rules(Node node) {
        if (node instanceof MappingNode mapping) {
            mapping.getValue().forEach(this::rule);
        } else if (node instanceof SequenceNode list) {
            list.getValue().forEach(this::rules);
        } else {
            add(OptionParser.parse(text(node)), where(node));
        }
    }

    private void rule(NodeTuple entry) {
        String key = text(entry.getKeyNode());
        String where = where(entry.getKeyNode());
        List<String> keys = Arrays.stream(Option.values()).map(Option::key).toList();
        Option option = option(key)
                .orElseThrow(() -> new UsageException(
                        where, UsageException.quote(key) + " is not a rule. " + DidYouMean.among(key, keys)));
        Node value = entry.getValueNode();
        String text = value instanceof SequenceNode list
                ? list.getValue().stream().map(this::text).collect(Collectors.joining(" "))
                : text(value);
        add(OptionParser.value(option, text), where);
    }

    /** Asks the parser, so that a key has the same other spellings here as in a chat. */
    private static Optional<Option> option(String key) {
        return OptionParser.parse(key.toLowerCase(Locale.ROOT).replace('_', ' ') + "=") instanceof Parsed.BadValue bare
                        && bare.word().isEmpty()
                ? Optional.of(bare.option())
                : Optional.empty();
    }

    private void add(Parsed parsed, String where) {
        if (!(parsed instanceof Parsed.Understood understood)) {
            throw new UsageException(where, LastStick.explain((Parsed.Problem) parsed));
        }
        for (Option option : Option.values()) {
            understood.choices().get(option).ifPresent(value -> {
                String earlier = rules.get(option).orElse(value);
                if (!earlier.equals(value)) {
                    throw new UsageException(where, LastStick.explain(new Parsed.Conflict(option, earlier, value)));
                }
                whereRowsAre = option == Option.ROWS ? where : whereRowsAre;
            });
        }
        rules = understood.choices().over(rules);
    }

    private String text(Node node) {
        if (!(node instanceof ScalarNode scalar)) {
            throw new UsageException(where(node), "expected a single value, not a list or a section.");
        }
        charactersLeft -= 1 + scalar.getValue().length();
        if (charactersLeft < 0) {
            throw new UsageException(
                    where(node),
                    "the keys and values come to more than " + MOST_CHARACTERS
                            + " characters, with each alias written out.");
        }
        return isEmpty(scalar) ? "" : scalar.getValue();
    }

    private static boolean isEmpty(Node node) {
        return node.getTag().equals(Tag.NULL);
    }

    private String where(Node node) {
        return name + ", line " + (node.getStartMark().getLine() + 1);
    }
}
