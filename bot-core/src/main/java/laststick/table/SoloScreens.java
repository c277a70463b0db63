package laststick.table;

import java.util.Optional;
import laststick.features.lobby.JoinCodes;
import laststick.features.rush.RushAtTable;
import laststick.platform.Scene;
import org.jspecify.annotations.Nullable;

/** The screens of the rush. */
public final class SoloScreens {
    record Rush(RushAtTable.Intro intro) implements Page.Message {}

    record Run(Scene scene, RushAtTable.Progress progress) implements Page.Message {}

    record Dare(
            String place,
            String call,
            String scores,
            @Nullable InviteLink link) implements Page.Message {}

    private SoloScreens() {}

    public static void register(TableModule tables, RushAtTable rushes, JoinCodes codes) {
        PageRoutes routes = tables.routes();
        routes.screen(
                "rush",
                (tx, viewer, dare) -> Optional.of(new Rush(rushes.intro(tx, viewer.person(), dare, viewer.words))));
        routes.tap("rush", (request, viewer, asked) -> PageRoutes.Done.opening(rushes.go(request, asked.text())));
        routes.screen(
                "dare",
                (tx, viewer, id) -> rushes.ownDare(tx, viewer.person(), id, viewer.words)
                        .map(dare -> new Dare(
                                "dare-" + id,
                                dare.call(),
                                dare.scores(),
                                dare.isOpen()
                                        ? InviteLink.of(tx, codes, viewer, dare.code())
                                                .forMembers()
                                        : null)));
        routes.tap(
                "dare",
                (request, viewer, asked) -> PageRoutes.Done.opening(
                        rushes.dare(request, asked.match(), asked.step()).map(id -> "dare-" + id)));
        tables.viewers()
                .addScreen((tx, viewer, game) -> rushes.progressOf(tx, game, viewer.words)
                        .map(progress -> new Run(viewer.sceneOf(tx, game), progress)));
    }
}
