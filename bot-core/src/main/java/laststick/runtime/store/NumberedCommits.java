package laststick.runtime.store;

/** A database that stores the number of its latest commit, which settles what happened when a commit's answer is lost. */
interface NumberedCommits {
    void commit(PreparedConnection connection, long number);

    /** The answer is final: no earlier connection of this process can still commit. */
    long latestCommit(PreparedConnection connection);
}
