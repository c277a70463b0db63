package laststick.rules.party;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import laststick.rules.nim.Rows;

/** What has been taken from one of a party's boards, so that a page can fill the dishes and act it out. */
public record PartyBoard(Rows opening, int starter, List<PartyEvent> takes) {
    public PartyBoard {
        takes = List.copyOf(takes);
    }

    /** Reads what {@link #write} writes. */
    public static PartyBoard parse(String text) {
        String[] fields = text.split("/", -1);
        return new PartyBoard(
                Rows.parse(fields[0]),
                Integer.parseInt(fields[1]),
                Stream.of(fields[2].split(",", -1))
                        .filter(take -> !take.isEmpty())
                        .map(PartyEvent::parse)
                        .toList());
    }

    /** One word. */
    public String write() {
        return opening + "/" + starter + "/"
                + takes.stream().map(PartyEvent::write).collect(Collectors.joining(","));
    }

    PartyBoard after(PartyEvent take) {
        return new PartyBoard(
                opening, starter, Stream.concat(takes.stream(), Stream.of(take)).toList());
    }
}
