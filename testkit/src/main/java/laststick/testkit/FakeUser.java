package laststick.testkit;

import java.util.List;

/** Someone on a fake platform. */
public interface FakeUser {
    String id();

    String name();

    /** The latest toasts and private notices that answered this person's presses, oldest first. */
    List<String> notices();
}
