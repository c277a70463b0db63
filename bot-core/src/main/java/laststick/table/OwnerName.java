package laststick.table;

import laststick.features.lobby.JoinCodes;
import laststick.features.players.PersonRepository;
import laststick.platform.Names;
import laststick.platform.Person;
import laststick.rules.match.Player;
import laststick.runtime.routing.Request;
import laststick.runtime.store.Tx;
import laststick.runtime.text.Languages;
import laststick.runtime.text.Words;

/** The name of a table's owner, who has no chat platform to supply one. Until they give it, a word stands in. */
record OwnerName(PersonRepository people) {
    String in(Tx tx, Words words) {
        return people.find(tx, Identity.LOCAL_PLAYER)
                .map(Player.Human::name)
                .filter(name -> !isStandIn(name))
                .orElseGet(() -> words.plain("page.player"));
    }

    static boolean isStandIn(String name) {
        return Languages.all().stream()
                .anyMatch(words -> words.plain("page.player").equals(name));
    }

    /** Takes the name that the owner has typed, or with none the stand-in again. */
    PageRoutes.Done give(Request request, String typed, Viewers viewers, JoinCodes codes) {
        if (!request.personId().equals(Identity.LOCAL_PLAYER)) {
            request.tell("refusal.offered");
            return PageRoutes.Done.NOTHING;
        }
        Person named = request.named(
                        Names.oneLine(typed).isEmpty() ? request.ownWords().plain("page.player") : typed)
                .person();
        people.enrol(request.tx(), named);
        codes.renamed(request.tx(), Player.Human.of(named));
        viewers.rename(request.tx(), named);
        return new PageRoutes.Done(true, null);
    }
}
