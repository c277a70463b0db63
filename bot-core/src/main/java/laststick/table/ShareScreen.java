package laststick.table;

import laststick.features.sharing.Feat;
import laststick.features.sharing.Sharing;

/** Share: the text of a feat, to copy or pass on. */
public final class ShareScreen {
    record Share(String place, String text) implements Page.Message {}

    private ShareScreen() {}

    public static void register(TableModule tables, Sharing sharing) {
        tables.routes()
                .screen(
                        Sharing.NAME,
                        (tx, viewer, rest) -> Feat.inPlace(rest)
                                .flatMap(feat -> sharing.toCopy(tx, viewer.identity.person(), feat, viewer.words)
                                        .map(text -> new Share(feat.place(), text.plain()))));
    }
}
