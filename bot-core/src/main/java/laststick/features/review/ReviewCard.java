package laststick.features.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.features.coaching.Explanations;
import laststick.features.coaching.Reason;
import laststick.features.play.MatchText;
import laststick.features.play.Sticks;
import laststick.features.settings.RuleWords;
import laststick.platform.Button;
import laststick.platform.ButtonRow;
import laststick.platform.Card;
import laststick.platform.Text;
import laststick.rules.match.Analysis;
import laststick.rules.match.Match;
import laststick.rules.match.Seat;
import laststick.rules.nim.Move;
import laststick.rules.nim.Rules;
import laststick.runtime.routing.ButtonData;
import laststick.runtime.text.Words;

/** The pages of one match's review. */
final class ReviewCard {
    /** A board can last 107 moves, and a page should fit a phone's screen. */
    private static final int LISTED = 16;

    private final Match match;
    private final List<Analysis> boards;
    private final Words words;
    private final MatchText said;
    private final Explanations why;

    ReviewCard(Match match, List<Analysis> boards, Words words) {
        this.match = match;
        this.boards = boards;
        this.words = words;
        this.said = new MatchText(match, words);
        this.why = new Explanations(match.rules(), words);
    }

    /** Where the game turned: on the latest board that the reader threw away, else on the latest that anyone did. */
    Card opening(Optional<Seat> reader) {
        Comparator<Integer> byInterest = Comparator.<Integer, Boolean>comparing(
                        board -> reader.isPresent() && thrower(board).equals(reader))
                .thenComparing(board -> thrower(board).isPresent())
                .thenComparing(board -> boards.get(board).turningPoint().isPresent())
                .thenComparing(Comparator.naturalOrder());
        return page(turningPoint(
                IntStream.range(0, boards.size()).boxed().max(byInterest).orElseThrow()));
    }

    Card page(ReviewPage page) {
        return page.kind() == ReviewPage.Kind.LIST ? list(page) : move(page);
    }

    private Card move(ReviewPage page) {
        Analysis board = boards.get(page.board());
        Analysis.Judged judged = board.moves().get(page.move());
        Text where = words.text("review.move", page.move() + 1, board.moves().size());
        Text remark = board.turningPoint().equals(Optional.of(page.move()))
                ? words.text("review.turned")
                : board.turningPoint().isEmpty() && page.move() == 0 ? words.text("review.flawless") : Text.EMPTY;
        Text text = Text.paragraphs(
                Text.lines(head(page), remark),
                Text.lines(where, Sticks.of(judged.before().rows()), tokens(judged)),
                Text.lines(
                        splitsRows(judged) ? words.text("why.method") : Text.EMPTY,
                        splitsRows(judged) && !match.rules().lastWins() ? words.text("why.switch") : Text.EMPTY,
                        match.rules().capped() ? words.text("why.cap") : Text.EMPTY),
                verdict(judged));

        List<Button> tools = new ArrayList<>();
        if (judged.isSlip()) {
            tools.add(button("retry", new ReviewPage(ReviewPage.Kind.RETRY, page.board(), page.move()))
                    .styled(Button.Style.PRIMARY));
        }
        tools.add(button("moves", new ReviewPage(ReviewPage.Kind.LIST, page.board(), page.move())));
        List<ButtonRow> rows = new ArrayList<>(List.of(steps(page, 1), ButtonRow.of(tools)));
        rows.addAll(otherBoards(page));
        rows.add(ButtonRow.of(Reviews.ofTheMatchBefore(match, words)));
        return Card.of(text, rows);
    }

    /** Whether the verdict may speak of groups and pairs, which a reader who has had no lesson needs explained. */
    private boolean splitsRows(Analysis.Judged judged) {
        return Stream.of(judged.before(), judged.after())
                .anyMatch(position -> Reason.of(position, match.rules()).restsOnParts());
    }

    private Text verdict(Analysis.Judged judged) {
        Text mover = said.name(judged.mover());
        Text rival = said.name(judged.mover().rival());
        Text played = why.verdict(judged, mover);
        return switch (judged.verdict()) {
            case KEPT -> Text.lines(played, why.inFull(judged.after(), rival));
            case ALREADY_LOST -> Text.lines(played, why.inFull(judged.before(), mover));
            case THREW -> {
                Move better = why.best(judged.before());
                yield Text.paragraphs(
                        Text.lines(played, why.inBrief(judged.after(), rival)),
                        Text.lines(
                                words.text("review.better", why.label(better)),
                                why.inFull(judged.before().after(better), rival)));
            }
        };
    }

    private Text tokens(Analysis.Judged judged) {
        List<Text> holders = Arrays.stream(Seat.values())
                .filter(seat -> seat == judged.mover()
                        ? judged.before().moverHasToken()
                        : judged.before().rivalHasToken())
                .map(said::name)
                .toList();
        return holders.isEmpty() ? Text.EMPTY : words.text("review.tokens", Text.join(", ", holders));
    }

    private Card list(ReviewPage page) {
        List<Analysis.Judged> moves = boards.get(page.board()).moves();
        int from = page.move() - page.move() % LISTED;
        List<Text> lines = new ArrayList<>();
        List<Button> slips = new ArrayList<>();
        for (int index = from; index < Math.min(from + LISTED, moves.size()); index++) {
            Analysis.Judged judged = moves.get(index);
            String entry = (index + 1) + ". " + MatchText.mark(judged.mover()) + " " + why.label(judged.move());
            lines.add(listed(judged, entry));
            if (judged.isSlip()) {
                slips.add(
                        button("❌ " + (index + 1), "slip", new ReviewPage(ReviewPage.Kind.MOVE, page.board(), index)));
            }
        }
        Text players = said.markedName(Seat.RED).then("   ").then(said.markedName(Seat.BLUE));
        List<ButtonRow> rows = new ArrayList<>(ButtonRow.grid(4, slips));
        rows.add(steps(new ReviewPage(ReviewPage.Kind.LIST, page.board(), from), LISTED));
        rows.add(ButtonRow.of(button("explain", new ReviewPage(ReviewPage.Kind.MOVE, page.board(), page.move()))));
        rows.addAll(otherBoards(page));
        return Card.of(Text.paragraphs(Text.lines(head(page), players), Text.lines(lines)), rows);
    }

    private Text listed(Analysis.Judged judged, String entry) {
        if (judged.byFuse()) {
            return words.text(judged.lostTheWin() ? "review.list.fuse.threw" : "review.list.fuse", entry);
        }
        return switch (judged.verdict()) {
            case KEPT -> words.text("review.list.kept", entry);
            case ALREADY_LOST -> words.text("review.list.lost", entry);
            case THREW -> words.text("review.list.threw", entry, why.label(why.best(judged.before())));
        };
    }

    private Text head(ReviewPage page) {
        Rules rules = match.rules();
        return Text.lines(
                words.text("review.title", page.board() + 1),
                words.text(rules.lastWins() ? "rule.last.wins" : "rule.last.loses")
                        .then(rules.capped() ? RuleWords.DOT + words.plain("rule.take.three") : ""));
    }

    private ButtonRow steps(ReviewPage page, int stride) {
        List<Button> steps = new ArrayList<>();
        if (page.move() >= stride) {
            steps.add(button("back", new ReviewPage(page.kind(), page.board(), page.move() - stride)));
        }
        if (page.move() + stride < boards.get(page.board()).moves().size()) {
            steps.add(button("next", new ReviewPage(page.kind(), page.board(), page.move() + stride)));
        }
        return ButtonRow.of(steps);
    }

    private List<ButtonRow> otherBoards(ReviewPage page) {
        return ButtonRow.grid(
                2,
                IntStream.range(0, boards.size())
                        .filter(board -> board != page.board())
                        .mapToObj(board -> button(
                                words.plain("heading.board", board + 1),
                                "board",
                                page.kind() == ReviewPage.Kind.LIST
                                        ? new ReviewPage(ReviewPage.Kind.LIST, board, 0)
                                        : turningPoint(board)))
                        .toList());
    }

    private ReviewPage turningPoint(int board) {
        return new ReviewPage(
                ReviewPage.Kind.MOVE, board, boards.get(board).turningPoint().orElse(0));
    }

    private Optional<Seat> thrower(int board) {
        Analysis analysis = boards.get(board);
        return analysis.turningPoint()
                .map(analysis.moves()::get)
                .filter(Analysis.Judged::isSlip)
                .map(Analysis.Judged::mover);
    }

    private Button button(String role, ReviewPage page) {
        return button(words.plain("button." + role), role, page);
    }

    private Button button(String label, String role, ReviewPage page) {
        return ButtonData.of(Reviews.NAME, match.id(), 0).button(label, page.action(role));
    }
}
