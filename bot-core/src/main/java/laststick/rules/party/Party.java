package laststick.rules.party;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import laststick.base.Coded;
import laststick.platform.PersonId;
import laststick.rules.match.Player;
import laststick.rules.nim.Move;
import laststick.rules.nim.Position;
import laststick.rules.nim.RandomRows;
import laststick.rules.nim.Rows;
import laststick.rules.nim.Rules;
import laststick.rules.nim.Solver;
import org.jspecify.annotations.Nullable;

/**
 * A party as a pure value: who is in, the board, and whose turn it is. Bots move within the step that gives them the
 * turn, so a party that is being played always waits for a person.
 *
 * @param members in the order of their turns. From the start on nobody's seat changes.
 * @param news what has happened since the last turn of a person began
 * @param step rises with each new turn, so that an old button is recognised
 */
public record Party(Stage stage, List<Member> members, Round round, List<PartyEvent> news, int step) {
    public static final int FEWEST = 3;
    public static final int MOST = 6;
    public static final Rules RULES = new Rules(false, false);
    public static final Duration FUSE = Duration.ofSeconds(30);

    /** A whole turn round the table. More happens only when bots are left to finish among themselves. */
    private static final int MOST_NEWS = MOST + 1;

    public Party {
        members = List.copyOf(members);
        news = List.copyOf(news.subList(Math.max(0, news.size() - MOST_NEWS), news.size()));
    }

    public enum Stage implements Coded {
        SIGNUP,
        PLAYING,
        WON,
        CANCELLED,
        LAPSED
    }

    /**
     * A player in one of the seats.
     *
     * @param place where they finished, or 0 for someone who is not out
     * @param burntOut whether the fuse made their last move
     * @param wins their running score: of this party, and of those that it follows
     * @param gone whether they left, or ran out of time twice
     */
    public record Member(Player player, int place, boolean burntOut, int wins, boolean gone) {
        static Member seated(Player player, int wins) {
            return new Member(player, 0, false, wins, false);
        }

        public boolean isIn() {
            return place == 0;
        }

        public Optional<Player.Human> human() {
            return player instanceof Player.Human human ? Optional.of(human) : Optional.empty();
        }
    }

    /**
     * One board, counted from 1, and the seat that is to move on it.
     *
     * @param boards the takes up to now, oldest first. A party that was stored without them has only the later ones.
     */
    public record Round(int number, Rows opening, Rows rows, int mover, List<PartyBoard> boards) {
        static final Round NONE = new Round(0, Rows.of(0), Rows.of(0), 0, List.of());

        public Round {
            boards = List.copyOf(boards);
        }
    }

    public static Party openedBy(Player.Human opener) {
        return new Party(Stage.SIGNUP, List.of(Member.seated(opener, 0)), Round.NONE, List.of(), 0);
    }

    /**
     * The sign-up that follows this party. Its host sits first, and the others keep their order round the table and their wins.
     *
     * @param kept gives a player as they are to be seated, or nothing if they may not be
     */
    public Party followedBy(Player.Human host, Function<Player, Optional<Player>> kept) {
        List<Member> others = new ArrayList<>(members);
        int wins = 0;
        for (int seat = 0; seat < members.size(); seat++) {
            if (members.get(seat).human().map(Player.Human::id).equals(Optional.of(host.id()))) {
                Collections.rotate(others, -seat);
                wins = others.remove(0).wins;
            }
        }
        Stream<Member> staying = others.stream()
                .filter(member -> !member.gone && member.player != Player.Other.FORGOTTEN)
                .flatMap(
                        member -> kept.apply(member.player).map(player -> Member.seated(player, member.wins)).stream());
        return openedBy(host)
                .with(Stream.concat(Stream.of(Member.seated(host, wins)), staying)
                        .limit(MOST)
                        .toList());
    }

    /** Whether someone here has won a party that this one follows. */
    public boolean hasScore() {
        return members.stream().mapToInt(Member::wins).sum() > (stage == Stage.WON ? 1 : 0);
    }

    public boolean isOver() {
        return stage != Stage.SIGNUP && stage != Stage.PLAYING;
    }

    /** The seats of those who are not out. */
    public List<Integer> seatsIn() {
        return IntStream.range(0, members.size())
                .filter(seat -> members.get(seat).isIn())
                .boxed()
                .toList();
    }

    /** Their seat, unless they are out. */
    public Optional<Integer> seatOf(PersonId person) {
        return seatsIn().stream()
                .filter(seat -> members.get(seat)
                        .human()
                        .filter(human -> human.id().equals(person))
                        .isPresent())
                .findFirst();
    }

    public List<Player> players() {
        return members.stream().map(Member::player).toList();
    }

    /** In the order of joining, so that the first of them is the host. */
    public List<Player.Human> people() {
        return members.stream().flatMap(member -> member.human().stream()).toList();
    }

    /** Whether they have a seat, even if they are out. */
    public boolean has(PersonId person) {
        return people().stream().anyMatch(human -> human.id().equals(person));
    }

    public int bots() {
        return Collections.frequency(players(), Player.Other.BOT);
    }

    public Member mover() {
        return members.get(round.mover);
    }

    /** A bot gives its seat up to a person. */
    public boolean hasRoomFor(Player player) {
        return stage == Stage.SIGNUP && (player == Player.Other.BOT ? members : people()).size() < MOST;
    }

    /** Seats someone for whom there {@linkplain #hasRoomFor is room}. */
    public Party join(Player player) {
        List<Member> more = new ArrayList<>(members);
        if (more.size() == MOST) {
            more.remove(players().lastIndexOf(Player.Other.BOT));
        }
        more.add(Member.seated(player, 0));
        return with(more);
    }

    public Party renamed(Player.Human human) {
        return seatOf(human.id())
                .map(seat ->
                        with(seat, new Member(human, 0, members.get(seat).burntOut, members.get(seat).wins, false)))
                .orElse(this);
    }

    public Party start(RandomGenerator random) {
        return new Party(Stage.PLAYING, members, round, news, step)
                .newBoard(random.nextInt(members.size()), random)
                .afterBots(random);
    }

    public boolean allows(Move.Take take) {
        return Position.opening(round.rows, false).allows(take, RULES);
    }

    /** The mover makes a take that the party {@link #allows}. */
    public Party take(Move.Take take, RandomGenerator random) {
        return newTurn(false).moved(PartyEvent.Kind.TOOK, take, random).afterBots(random);
    }

    /** The first time the fuse takes what the mover has lifted, or one stick. The second time running it puts them out. */
    public Party burnOut(Move.@Nullable Take lifted, RandomGenerator random) {
        Move.Take take = lifted == null ? new Move.Take(round.rows.longest(), 1) : lifted;
        Party next = mover().burntOut
                ? newTurn(true).putOut(new PartyEvent(round.mover, PartyEvent.Kind.STALLED, null))
                : newTurn(true).moved(PartyEvent.Kind.BURNT, take, random);
        return next.afterBots(random);
    }

    /** The others play on with the rows as they are. A sign-up that no person is left in is called off. */
    public Party leave(int seat, RandomGenerator random) {
        if (stage == Stage.PLAYING) {
            return putOut(new PartyEvent(seat, PartyEvent.Kind.LEFT, null)).afterBots(random);
        }
        List<Member> fewer = new ArrayList<>(members);
        fewer.remove(seat);
        return with(fewer).people().isEmpty() ? with(fewer).closed(Stage.CANCELLED) : with(fewer);
    }

    public Party closed(Stage how) {
        return new Party(how, members, round, news, step + 1);
    }

    private Party newTurn(boolean byFuse) {
        return new Party(stage, members, round, List.of(), step)
                .with(round.mover, new Member(mover().player, 0, byFuse, mover().wins, false));
    }

    private Party afterBots(RandomGenerator random) {
        Party party = this;
        while (party.stage == Stage.PLAYING && party.mover().player == Player.Other.BOT) {
            Move.Take take = PartyBot.take(party.round.rows, party.seatsIn().size(), random);
            party = party.moved(PartyEvent.Kind.TOOK, take, random);
        }
        return party;
    }

    private Party moved(PartyEvent.Kind kind, Move.Take take, RandomGenerator random) {
        int seat = round.mover;
        Rows left = Position.opening(round.rows, false).after(take).rows();
        List<PartyBoard> boards = new ArrayList<>(round.boards);
        boards.add(boards.remove(boards.size() - 1).after(new PartyEvent(seat, kind, take)));
        Round after = new Round(round.number, round.opening, left, seat, boards);
        if (!left.isEmpty()) {
            return new Party(stage, members, after, news, step)
                    .told(new PartyEvent(seat, kind, take))
                    .nextTurn();
        }
        // Takes from rows that are no longer shown would only puzzle.
        List<PartyEvent> exits = news.stream().filter(PartyEvent::isExit).toList();
        Party out =
                new Party(stage, members, after, exits, step).putOut(new PartyEvent(seat, PartyEvent.Kind.LAST, take));
        return out.isOver() ? out : out.newBoard(out.round.mover, random);
    }

    private Party putOut(PartyEvent why) {
        Member member = members.get(why.seat());
        boolean gone = why.kind() != PartyEvent.Kind.LAST;
        Party out = with(why.seat(), new Member(member.player, seatsIn().size(), false, member.wins, gone))
                .told(why);
        if (out.seatsIn().size() == 1) {
            int seat = out.seatsIn().get(0);
            Member winner = members.get(seat);
            return out.with(seat, Member.seated(winner.player, winner.wins + 1)).closed(Stage.WON);
        }
        return why.seat() == round.mover ? out.nextTurn() : out;
    }

    private Party nextTurn() {
        List<Integer> in = seatsIn();
        int next = in.stream().filter(seat -> seat > round.mover).findFirst().orElse(in.get(0));
        return new Party(
                stage, members, new Round(round.number, round.opening, round.rows, next, round.boards), news, step + 1);
    }

    /** Three more sticks a player. The last two play plain Nim, so half of their layouts favour the starter. */
    private Party newBoard(int starter, RandomGenerator random) {
        int players = seatsIn().size();
        boolean forStarter = random.nextBoolean();
        Rows rows;
        do {
            rows = RandomRows.ofTotal(players < 5 ? 4 : 5, 6 + 3 * players, random);
        } while (players == 2 && Solver.moverWins(Position.opening(rows, false), RULES) != forStarter);
        List<PartyBoard> boards = new ArrayList<>(round.boards);
        boards.add(new PartyBoard(rows, starter, List.of()));
        return new Party(stage, members, new Round(round.number + 1, rows, rows, starter, boards), news, step + 1);
    }

    private Party told(PartyEvent more) {
        return new Party(
                stage,
                members,
                round,
                Stream.concat(news.stream(), Stream.of(more)).toList(),
                step);
    }

    private Party with(int seat, Member member) {
        List<Member> changed = new ArrayList<>(members);
        changed.set(seat, member);
        return with(changed);
    }

    private Party with(List<Member> changed) {
        return new Party(stage, changed, round, news, step);
    }
}
