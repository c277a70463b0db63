package laststick.app;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import laststick.features.owner.TypedId;
import laststick.platform.PersonId;

/** Reads {@code LAST_STICK_OWNERS}. */
final class OwnerSettings {
    private static final Set<String> PLATFORMS = Set.of("telegram", "discord");
    private static final String FORM = "telegram:123,discord:456. The bot tells you your id if you send it /owner";

    private OwnerSettings() {}

    static Set<PersonId> from(RawSettings settings) {
        return settings.get(Setting.LAST_STICK_OWNERS)
                .filter(value -> !value.isOff() && !value.text().equalsIgnoreCase("nobody"))
                .map(OwnerSettings::read)
                .orElse(Set.of());
    }

    static String shown(Set<PersonId> owners) {
        return owners.isEmpty()
                ? "nobody"
                : owners.stream().map(owner -> TypedId.of(owner).toString()).collect(Collectors.joining(","));
    }

    private static Set<PersonId> read(SettingValue value) {
        Set<PersonId> owners = new LinkedHashSet<>();
        // A space parts two owners only after an id, since "telegram: 123" is one.
        for (String entry :
                value.text().replaceAll("[\\[\\]\"'“”‘’`]", "").split("[,;\\n]|(?<=\\d)\\s+(?=\\p{L})", -1)) {
            if (!entry.isBlank()) {
                owners.add(owner(value, entry.strip()));
            }
        }
        return owners;
    }

    private static PersonId owner(SettingValue value, String entry) {
        String has = "has " + UsageException.quote(entry);
        String platform = entry.split("[:=\\s]", 2)[0].toLowerCase(Locale.ROOT);
        if (!PLATFORMS.contains(platform)) {
            throw value.error(has + ", which does not start with telegram: or discord:. It takes " + FORM);
        }
        return TypedId.parse(entry)
                .filter(typed -> typed.id().matches("[1-9]\\d{0,19}"))
                .orElseThrow(() -> value.error(
                        has + ", but a person's id is a number, not a name or a group's id. It takes " + FORM))
                .person();
    }
}
