package bundlescope.wgsl.source;

/// Counts the work that can grow faster than the source does, against [Limit#WORK].
public final class Budget {
    private long spent;

    public void spend(long steps, Span span) {
        spent += steps;
        Limit.WORK.check(spent, span);
    }
}
