package bundlescope.scene;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/// Finds the word that a misspelt one was meant to be.
public final class Spelling {
    private static final int LONGEST_WORD = 64;

    private Spelling() {}

    /// The candidate nearest to `word`, if one is near enough to be a slip of the hand.
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        if (word.length() > LONGEST_WORD) {
            return Optional.empty();
        }
        String lower = word.toLowerCase(Locale.ROOT);
        int least = Math.max(1, word.length() / 3) + 1;
        String best = null;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) < least) {
                int distance = distance(lower, candidate.toLowerCase(Locale.ROOT));
                if (distance < least && distance < word.length()) {
                    least = distance;
                    best = candidate;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /// `; did you mean "x"?` to end a message with, or nothing.
    public static String hint(String word, Collection<String> candidates) {
        return nearest(word, candidates)
                .map(meant -> "; did you mean \"" + meant + "\"?")
                .orElse("");
    }

    /// The number of insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
